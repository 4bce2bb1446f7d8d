package dev.rehear.features.lattice;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import java.util.Arrays;

/** A lattice made ready for searching: nodes in topological order, and words normalised. */
final class SortedLattice {
  static final int NONE = -1;

  private final Words words;

  private Links links = new Links();
  private int[] firstWord = new int[0];
  private int[] firstLink = new int[0];
  private int[] nextLink = new int[0];
  private int[] unplacedSources = new int[0];
  private int[] order = new int[0];
  private int[] linkOrder = new int[0];

  SortedLattice(Tokenizer tokenizer) {
    words = tokenizer.newWords();
  }

  /** Takes a lattice, and says whether it is within the limits and has no cycle. */
  boolean read(Links source) {
    links = source;
    if (links.overflowed() || !sort()) {
      return false;
    }
    normalise();
    return true;
  }

  Links links() {
    return links;
  }

  /** The node at this place of an order in which every link leads forward. */
  int node(int place) {
    return order[place];
  }

  /** The link at this place of an order in which none comes before one that leads to it. */
  int link(int place) {
    return linkOrder[place];
  }

  /** The first link that leaves a node, or {@link #NONE}. */
  int firstLink(int node) {
    return firstLink[node];
  }

  /** The next link that leaves the same node, or {@link #NONE}. */
  int nextLink(int link) {
    return nextLink[link];
  }

  /** A link holds no word if it is a filler, and several if it is written like "all-female". */
  int firstWord(int link) {
    return firstWord[links.spelling(link)];
  }

  int limitWord(int link) {
    return firstWord[links.spelling(link) + 1];
  }

  /** A spelling's words end where the next one's start. */
  int firstWordOfSpelling(int spelling) {
    return firstWord[spelling];
  }

  long hash(int word) {
    return words.hash(word);
  }

  /** Extends the hash of a word string by a link's words, unless the link is {@link #NONE}. */
  long extend(long hash, int link) {
    if (link == NONE) {
      return hash;
    }
    long extended = hash;
    for (int word = firstWord(link); word < limitWord(link); word++) {
      extended = Hashes.pair(extended, words.hash(word) + words.accents(word));
    }
    return extended;
  }

  /** Adds a link's word, if it has one, to the last hypothesis of a list. */
  void addWord(int link, Hypotheses list) {
    if (firstWord(link) < limitWord(link)) {

      list.addWord(
          links.spell(link),
          links.start(link),
          links.end(link),
          Double.NaN,
          links.acoustic(link),
          Double.NaN);
    }
  }

  private void normalise() {
    int spellings = links.vocabulary().timedWords();
    words.read(links.vocabulary());
    firstWord = Capacity.ensure(firstWord, spellings + 1);
    int word = 0;
    for (int spelling = 0; spelling <= spellings; spelling++) {
      firstWord[spelling] = word;
      while (word < words.size() && words.timed(word) == spelling) {
        word++;
      }
    }
  }

  /** Kahn's algorithm: the nodes of a cycle wait for each other and are never placed. */
  private boolean sort() {
    int nodes = links.nodes();
    gatherLinks(nodes);
    order = Capacity.ensure(order, nodes + 1);
    linkOrder = Capacity.ensure(linkOrder, links.size());
    int placed = 0;
    for (int node = 0; node < nodes; node++) {
      if (unplacedSources[node] == 0) {
        order[placed++] = node;
      }
    }
    for (int place = 0, linked = 0; place < placed; place++) {
      for (int link = firstLink[order[place]]; link != NONE; link = nextLink[link]) {
        linkOrder[linked++] = link;
        int to = links.to(link);
        order[placed] = to;
        placed += (--unplacedSources[to] - 1) >>> 31; // if that was the last
      }
    }
    return placed == nodes;
  }

  private void gatherLinks(int nodes) {
    firstLink = Capacity.ensure(firstLink, nodes);
    unplacedSources = Capacity.ensure(unplacedSources, nodes);
    nextLink = Capacity.ensure(nextLink, links.size());
    Arrays.fill(firstLink, 0, nodes, NONE);
    Arrays.fill(unplacedSources, 0, nodes, 0);
    for (int link = 0; link < links.size(); link++) {
      nextLink[link] = firstLink[links.from(link)];
      firstLink[links.from(link)] = link;
      unplacedSources[links.to(link)]++;
    }
  }
}
