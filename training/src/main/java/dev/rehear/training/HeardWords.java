package dev.rehear.training;

import dev.rehear.Turn;
import dev.rehear.WordGraph;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All that a recognizer offered for a turn, as one graph: its list, lattice and network. */
final class HeardWords {
  private static final String NO_WORD = "";

  private record Link(String word, int to) {}

  private final List<List<Link>> linksFrom = new ArrayList<>();
  private final Map<String, List<String>> splits = new HashMap<>();
  private final int start = newNode();
  private final int end = newNode();

  HeardWords(Turn turn) {
    turn.nbest().forEach(hypothesis -> join(start, hypothesis.text(), end));
    if (turn.lattice() != null) {
      add(turn.lattice());
    }
    if (!turn.confusion().isEmpty()) {
      add(turn.confusion());
    }
    if (linksFrom.get(start).isEmpty()) { // a typed example, or silence
      join(start, TopHypothesis.of(turn).text(), end);
    }
  }

  /** Whether some path has just these words. */
  boolean says(List<String> words) {
    BitSet nodes = new BitSet();
    nodes.set(start);
    return follow(nodes, words).get(end);
  }

  /** Whether some path has these words in a row. */
  boolean mentions(List<String> words) {
    BitSet nodes = new BitSet();
    nodes.set(0, linksFrom.size());
    return !follow(nodes, words).isEmpty();
  }

  private BitSet follow(BitSet from, List<String> words) {
    BitSet nodes = pastPauses(from);
    for (String word : words) {
      BitSet next = new BitSet();
      for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
        for (Link link : linksFrom.get(node)) {
          if (link.word().equals(word)) {
            next.set(link.to());
          }
        }
      }
      nodes = pastPauses(next);
    }
    return nodes;
  }

  /** Adds the nodes that links without a word lead to. */
  private BitSet pastPauses(BitSet nodes) {
    IntArrayList waiting = IntArrayList.toList(nodes.stream());
    while (!waiting.isEmpty()) {
      for (Link link : linksFrom.get(waiting.popInt())) {
        if (link.word().equals(NO_WORD) && !nodes.get(link.to())) {
          nodes.set(link.to());
          waiting.push(link.to());
        }
      }
    }
    return nodes;
  }

  private void add(WordGraph lattice) {
    Int2IntMap nodes = new Int2IntOpenHashMap();
    join(start, NO_WORD, nodeFor(lattice.start(), nodes));
    join(nodeFor(lattice.end(), nodes), NO_WORD, end);
    for (WordGraph.Link link : lattice.links()) {
      join(nodeFor(link.from(), nodes), link.word(), nodeFor(link.to(), nodes));
    }
  }

  private void add(List<Turn.Slot> network) {
    int before = start;
    for (Turn.Slot slot : network) {
      int after = newNode();
      for (Turn.Arc arc : slot.words()) {
        join(before, arc.word(), after);
      }
      before = slot.words().isEmpty() ? before : after;
    }
    join(before, NO_WORD, end);
  }

  private void join(int from, String text, int to) {
    int at = from;
    for (String word : splits.computeIfAbsent(text, Transcripts::words)) {
      int next = newNode();
      linksFrom.get(at).add(new Link(word, next));
      at = next;
    }
    linksFrom.get(at).add(new Link(NO_WORD, to));
  }

  private int nodeFor(int latticeNode, Int2IntMap nodes) {
    return nodes.computeIfAbsent(latticeNode, unseen -> newNode());
  }

  private int newNode() {
    linksFrom.add(new ArrayList<>(1));
    return linksFrom.size() - 1;
  }
}
