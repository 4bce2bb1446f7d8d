package dev.rehear.formats.decoders;

import dev.rehear.WordGraph;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Location;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** One lattice in HTK's Standard Lattice Format, gathered line by line. */
final class SlfLattice {
  private static final Set<String> OPENERS = Set.of("<s>", "!SENT_START", "!ENTER");
  private static final Set<String> CLOSERS = Set.of("</s>", "!SENT_END", "!EXIT");
  private static final String NO_WORD = "!NULL";

  /** Stands for a posterior that was written as 0, so that the link can still be taken. */
  private static final double LEAST_POSTERIOR = 1e-300;

  private record Node(double time, String word, double acoustic) {
    double timeOrZero() {
      return Double.isNaN(time) ? 0 : time;
    }
  }

  /** Likelihoods are natural logs, or NaN; {@code word} is null if a node holds it. */
  record Link(
      int from,
      int to,
      @Nullable String word,
      double acoustic,
      double language,
      double pronunciation,
      double posterior,
      Location location) {}

  private final Location location;
  private final boolean byPocketSphinx;
  private final SlfHeader header = new SlfHeader();
  private final Map<Integer, Node> nodes = new TreeMap<>();
  private final List<Link> links = new ArrayList<>();
  private @Nullable InputException fault;
  private int start;
  private int end;

  SlfLattice(Location location, boolean byPocketSphinx) {
    this.location = location;
    this.byPocketSphinx = byPocketSphinx;
  }

  Location location() {
    return location;
  }

  SlfHeader header() {
    return header;
  }

  List<Link> links() {
    return links;
  }

  boolean byPocketSphinx() {
    return byPocketSphinx;
  }

  /** Whether all the nodes and links that the header announced have come. */
  boolean isComplete() {
    return nodes.size() == header.nodes && links.size() == header.links;
  }

  /** Takes the next line. Its fault, if it has one, waits for {@link #finish}. */
  void add(TextLine line) {
    try {
      if (fault == null) {
        add(new SlfFields(line), line);
      }
    } catch (InputException e) {
      fault = e;
    }
  }

  private void add(SlfFields fields, TextLine line) throws InputException {
    if (fields.has("J")) {
      addLink(fields, line);
    } else if (fields.has("SUBLAT") || fields.has(fields.has("I") ? "L" : "S")) {
      throw line.error("sub-lattices cannot be read; expand them first");
    } else if (fields.has("I")) {
      addNode(fields, line);
    } else {
      header.add(fields, line);
    }
  }

  private void addNode(SlfFields fields, TextLine line) throws InputException {
    Graphs.checkSize(nodes.size() + 1, line);
    String word = fields.text("W");
    Node node =
        new Node(
            fields.number("t", Double.NaN) * header.timeScale,
            word == null ? NO_WORD : word,
            header.nats(fields.number("a", Double.NaN)));
    if (nodes.put(fields.index("I"), node) != null) {
      throw line.error("node " + fields.index("I") + " is defined twice");
    }
  }

  private void addLink(SlfFields fields, TextLine line) throws InputException {
    Graphs.checkSize(links.size() + 1, line);
    links.add(
        new Link(
            fields.index("S"),
            fields.index("E"),
            fields.text("W"),
            header.nats(fields.number("a", Double.NaN)),
            header.nats(fields.number("l", Double.NaN)),
            header.nats(fields.number("r", Double.NaN)),
            Math.max(fields.number("p", Double.NaN), LEAST_POSTERIOR),
            line.location()));
  }

  /** Checks the whole lattice, and settles where it starts and ends. */
  void finish() throws InputException {
    if (fault != null) {
      throw fault;
    }
    if (header.nodes == SlfHeader.ABSENT || header.links == SlfHeader.ABSENT) {
      throw location.error("an SLF lattice must give its numbers of nodes and links, N= and L=");
    }
    if (!isComplete()) {
      String announced = header.nodes + " nodes and " + header.links + " links";
      String found = nodes.size() + " and " + links.size();
      throw location.error("the lattice announces " + announced + ", but has " + found);
    }
    if (nodes.isEmpty()) {
      nodes.put(0, new Node(Double.NaN, NO_WORD, Double.NaN));
    }
    for (Link link : links) {
      checkDefined(link.from(), link.location());
      checkDefined(link.to(), link.location());
    }
    links.replaceAll(this::withNodeScore);
    start = header.start == SlfHeader.ABSENT ? outermost(true) : header.start;
    end = header.end == SlfHeader.ABSENT ? outermost(false) : header.end;
    checkDefined(start, location);
    checkDefined(end, location);
  }

  /** A node that holds a word may hold its acoustic score too. */
  private Link withNodeScore(Link link) {
    double ofNode = wordNode(link).acoustic();
    if (Double.isNaN(ofNode) || !Double.isNaN(link.acoustic())) {
      return link;
    }
    return new Link(
        link.from(),
        link.to(),
        link.word(),
        ofNode,
        link.language(),
        link.pronunciation(),
        link.posterior(),
        link.location());
  }

  /** Whether a node's time and word are those of the links that leave it, as in both Sphinxes. */
  private boolean nodesStartWords() {
    return byPocketSphinx || header.isSphinx4s();
  }

  private Node wordNode(Link link) {
    return node(nodesStartWords() ? link.from() : link.to());
  }

  boolean isPause(Link link) {
    return word(link).equals(NO_WORD);
  }

  boolean endsPause(Link link) {
    return isPause(link) && !node(link.to()).word().equals(NO_WORD);
  }

  private String word(Link link) {
    String own = link.word();
    return own != null ? own : wordNode(link).word();
  }

  /** The finished lattice with these scores. */
  WordGraph graph(ToDoubleFunction<Link> score) {
    List<WordGraph.Link> made = new ArrayList<>();
    for (Link link : links) {
      made.add(
          new WordGraph.Link(
              link.from(),
              link.to(),
              spoken(word(link)),
              score.applyAsDouble(link),
              node(link.from()).time(),
              node(link.to()).time(),
              link.acoustic()));
    }
    // The node at one end has a word but no link to carry it.
    Node outer = node(nodesStartWords() ? end : start);
    if (spoken(outer.word()).isEmpty()) {
      return new WordGraph(start, end, made);
    }
    int added = Collections.max(nodes.keySet()) + 1;
    double unknown = Double.NaN;
    if (nodesStartWords()) {
      made.add(
          new WordGraph.Link(end, added, outer.word(), unknown, outer.time(), unknown, unknown));
      return new WordGraph(start, added, made);
    }
    made.add(
        new WordGraph.Link(added, start, outer.word(), unknown, unknown, outer.time(), unknown));
    return new WordGraph(added, end, made);
  }

  private static String spoken(String word) {
    return word.equals(NO_WORD) || OPENERS.contains(word) || CLOSERS.contains(word) ? "" : word;
  }

  /**
   * The node that no link enters, or that none leaves. Of several it is one with links, then one
   * that is marked as the sentence's edge, then the earliest or the latest.
   */
  private int outermost(boolean first) throws InputException {
    Set<String> marks = first ? OPENERS : CLOSERS;
    Set<Integer> inner = new HashSet<>();
    Set<Integer> linked = new HashSet<>();
    Set<Integer> marked = new HashSet<>();
    for (Link link : links) {
      int outer = first ? link.from() : link.to();
      inner.add(first ? link.to() : link.from());
      linked.add(outer);
      if (marks.contains(word(link)) || marks.contains(node(outer).word())) {
        marked.add(outer);
      }
    }
    return nodes.keySet().stream()
        .filter(id -> !inner.contains(id))
        .max(
            Comparator.<Integer, Boolean>comparing(linked::contains)
                .thenComparing(marked::contains)
                .thenComparingDouble(id -> node(id).timeOrZero() * (first ? -1 : 1)))
        .orElseThrow(() -> location.error("the lattice has a cycle"));
  }

  private Node node(int id) {
    return Objects.requireNonNull(nodes.get(id));
  }

  private void checkDefined(int id, Location mention) throws InputException {
    if (!nodes.containsKey(id)) {
      throw mention.error("node " + id + " is not defined");
    }
  }
}
