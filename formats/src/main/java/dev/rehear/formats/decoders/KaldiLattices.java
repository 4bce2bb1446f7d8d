package dev.rehear.formats.decoders;

import dev.rehear.Turn;
import dev.rehear.WordGraph;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.TurnOrFault;
import dev.rehear.formats.io.TurnSource;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads an archive of Kaldi's text lattices, compact or not: a key, arcs, and a blank line. */
final class KaldiLattices implements TurnSource {
  private static final Pattern STATE = Pattern.compile("\\d++(\\s++\\d++\\s.*|\\s++\\S*,\\S*)?");

  /** Where an arc that stands for a final weight leads. */
  private static final int FINAL = -1;

  /** Costs are negated natural logs. */
  private record Weight(double graph, double acoustic, int frames) {}

  private record Arc(int from, int to, String label, Weight weight, Location location) {}

  private final LineReader lines;
  private final KaldiWords words;
  private final DecoderOptions options;

  KaldiLattices(LineReader lines, KaldiWords words, DecoderOptions options) {
    this.lines = lines;
    this.words = words;
    this.options = options;
  }

  /**
   * Whether these lines begin with a lattice: a key, then an arc, a final state or a blank line.
   */
  static boolean begin(LineReader lines) throws IOException {
    TextLine key = lines.peek();
    TextLine next = lines.lookAhead(1);
    if (key == null || next == null) {
      return false;
    }
    boolean isState = STATE.matcher(next.shape()).matches();
    // A key with spaces could also be a row of a list, so only a weight is proof.
    return key.columns().size() == 1
        ? isState || next.isBlank()
        : isState && next.shape().contains(",");
  }

  @Override
  public @Nullable TurnOrFault next() throws IOException {
    TextLine key = lines.next();
    if (key == null) {
      return null;
    }
    String id = key.text();
    try {
      return key.location().record(turn(id, arcs(), key.location()));
    } catch (InputException e) {
      lines.skipParagraph();
      return new TurnOrFault.Bad(id, e);
    }
  }

  private List<Arc> arcs() throws IOException {
    List<Arc> arcs = new ArrayList<>();
    for (TextLine line = lines.nextInParagraph(); line != null; line = lines.nextInParagraph()) {
      Graphs.checkSize(arcs.size() + 1, line);
      arcs.add(arc(line));
    }
    return arcs;
  }

  private static Arc arc(TextLine line) throws InputException {
    List<String> columns = line.columns();
    int count = columns.size();
    if (count > 5) {
      throw line.error("expected an arc, as in 0 1 42 4.5,120.5,3_3_8, or a final state");
    }
    int from = line.index(columns.get(0));
    String last = columns.get(count - 1);
    boolean weighed = count == 2 || count == 5 || (count == 4 && last.contains(","));
    Weight weight = weighed ? weight(last, line) : new Weight(0, 0, 0);
    if (count <= 2) {
      return new Arc(from, FINAL, "0", weight, line.location());
    }
    int labels = count - (weighed ? 3 : 2);
    if (labels == 2) {
      // A lattice that is not compact reads one frame on each arc that has an input label.
      int frames = KaldiWords.isEpsilon(columns.get(2)) ? 0 : 1;
      weight = new Weight(weight.graph(), weight.acoustic(), frames);
    }
    int to = line.index(columns.get(1));
    return new Arc(from, to, columns.get(1 + labels), weight, line.location());
  }

  private static Weight weight(String text, TextLine line) throws InputException {
    String[] parts = text.split(",", -1);
    if (parts.length < 2 || parts.length > 3) {
      throw line.error(Messages.quote(text) + " is not a weight such as 4.5,120.5,3_3_8");
    }
    int frames = parts.length == 2 || parts[2].isEmpty() ? 0 : parts[2].split("_", -1).length;
    return new Weight(line.number(parts[0]), line.number(parts[1]), frames);
  }

  private Turn turn(String id, List<Arc> arcs, Location location) throws InputException {
    WordGraph graph = graph(arcs);
    return Turn.builder()
        .id(id)
        .recognizer(Kaldi.NAME)
        .nbest(Graphs.bestPaths(graph, options.paths(), location))
        .lattice(graph)
        .build();
  }

  private WordGraph graph(List<Arc> arcs) throws InputException {
    int start = arcs.isEmpty() ? 0 : arcs.get(0).from();
    int end = 1 + arcs.stream().mapToInt(arc -> Math.max(arc.from(), arc.to())).max().orElse(-1);
    boolean ids =
        arcs.stream()
            .allMatch(arc -> KaldiWords.isEpsilon(arc.label()) || TextLine.isIndex(arc.label()));
    Map<Integer, Long> frames = framesBefore(start, arcs);
    List<WordGraph.Link> links = new ArrayList<>();
    for (Arc arc : arcs) {
      Weight weight = arc.weight();
      double score = Kaldi.score(options, weight.graph(), weight.acoustic());
      // An infinite cost is Kaldi's way to say that the arc cannot be taken.
      if (score != Double.NEGATIVE_INFINITY) {
        boolean mapped = ids || KaldiWords.isEpsilon(arc.label());
        double frameRate = weight.frames() == 0 ? Double.NaN : 1 / options.frameSeconds();
        long before = frames.getOrDefault(arc.from(), 0L);
        links.add(
            new WordGraph.Link(
                arc.from(),
                arc.to() == FINAL ? end : arc.to(),
                mapped ? words.word(arc.label(), arc.location()) : arc.label(),
                score,
                before / frameRate,
                (before + weight.frames()) / frameRate,
                0 - weight.acoustic()));
      }
    }
    return new WordGraph(start, end, links);
  }

  /** The frames before each state, which are the same on every path to it. */
  private static Map<Integer, Long> framesBefore(int start, List<Arc> arcs) {
    Map<Integer, List<Arc>> leaving = arcs.stream().collect(Collectors.groupingBy(Arc::from));
    Map<Integer, Long> frames = new HashMap<>(Map.of(start, 0L));
    Deque<Integer> reached = new ArrayDeque<>(List.of(start));
    while (!reached.isEmpty()) {
      int state = reached.pop();
      for (Arc arc : leaving.getOrDefault(state, List.of())) {
        long after = frames.getOrDefault(state, 0L) + arc.weight().frames();
        if (frames.putIfAbsent(arc.to(), after) == null) {
          reached.push(arc.to());
        }
      }
    }
    return frames;
  }
}
