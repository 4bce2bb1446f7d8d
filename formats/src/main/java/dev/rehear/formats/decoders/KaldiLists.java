package dev.rehear.formats.decoders;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.TurnOrFault;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Joins Kaldi's n-best tables by key: the words, the graph costs and the acoustic costs. */
final class KaldiLists {
  private static final Pattern RANK = Pattern.compile("(?<=.)-([1-9]\\d{0,8})$");
  private static final Pattern COST = Pattern.compile("[-+]?(\\d[\\d.,e+-]*+|inf|nan|Infinity)");
  private static final Pattern GRAPH_NAME =
      Pattern.compile("(?<![a-z])(lm|graph)(costs?|scores?|wt)?(?![a-z])");
  private static final Pattern ACOUSTIC_NAME =
      Pattern.compile("(?<![a-z])(ac|am|acoustic)(costs?|scores?|wt)?(?![a-z])");

  private record Row(String key, List<String> columns, TextLine line) {}

  /** A row of words, with the table that they need if they are ids. */
  private record Text(Row row, @Nullable KaldiWords ids) {
    int rank() {
      Matcher rank = RANK.matcher(row.key());
      return rank.find() ? Integer.parseInt(rank.group(1)) : 0;
    }
  }

  private final DecoderOptions options;
  private final Map<String, Text> texts = new LinkedHashMap<>();
  private final Map<String, Row> graphCosts = new HashMap<>();
  private final Map<String, Row> acousticCosts = new HashMap<>();
  private final List<TurnOrFault> faults = new ArrayList<>();
  private @Nullable String costFile;

  KaldiLists(DecoderOptions options) {
    this.options = options;
  }

  /** Reads a table. The two of costs have the same shape, so only their names tell them apart. */
  void add(LineReader lines, String name, KaldiWords words) throws IOException {
    List<Row> rows = rows(lines);
    if (rows.isEmpty()) {
      return;
    }
    String lower = name.toLowerCase(Locale.ROOT);
    boolean graph = GRAPH_NAME.matcher(lower).find();
    boolean acoustic = ACOUSTIC_NAME.matcher(lower).find();
    boolean ids = rows.stream().flatMap(row -> row.columns().stream()).allMatch(TextLine::isIndex);
    boolean numbers =
        rows.stream()
            .allMatch(
                row -> row.columns().size() == 1 && COST.matcher(row.columns().get(0)).matches());
    if (!numbers || (ids && !graph && !acoustic)) {
      for (Row row : rows) {
        addOnce(texts, row, new Text(row, ids ? words : null));
      }
      return;
    }
    String file = lines.input().name();
    if (graph == acoustic) {
      throw new InputException(
          file, "these are costs, but of which kind? Name the file lm_cost or ac_cost");
    }
    costFile = costFile == null ? file : costFile;
    for (Row row : rows) {
      addOnce(graph ? graphCosts : acousticCosts, row, row);
    }
  }

  boolean isEmpty() {
    return texts.isEmpty() && faults.isEmpty() && costFile == null;
  }

  /** The turns, in the order in which their utterances first appear. */
  List<TurnOrFault> records() throws InputException {
    if (costFile != null && (texts.isEmpty() || graphCosts.isEmpty() || acousticCosts.isEmpty())) {
      throw new InputException(
          costFile, "costs need three files together: the words, lm_cost and ac_cost");
    }
    Map<String, List<Text>> utterances = new LinkedHashMap<>();
    for (Text text : texts.values()) {
      // Without a first rank, what looks like a rank is part of the utterance's own name.
      String key = text.row().key();
      String id = RANK.matcher(key).replaceFirst("");
      utterances
          .computeIfAbsent(texts.containsKey(id + "-1") ? id : key, unused -> new ArrayList<>())
          .add(text);
    }
    List<TurnOrFault> records = new ArrayList<>(faults);
    utterances.forEach((id, list) -> records.add(turn(id, list)));
    return records;
  }

  private List<Row> rows(LineReader lines) throws IOException {
    List<Row> rows = new ArrayList<>();
    for (TextLine line = lines.next(); line != null; line = lines.next()) {
      try {
        List<String> columns = line.columns();
        rows.add(new Row(columns.get(0), columns.subList(1, columns.size()), line));
      } catch (InputException e) {
        faults.add(new TurnOrFault.Bad(null, e));
      }
    }
    return rows;
  }

  private <T> void addOnce(Map<String, T> table, Row row, T value) {
    if (table.putIfAbsent(row.key(), value) != null) {
      String cause = "the key " + Messages.quote(row.key()) + " is given twice";
      faults.add(new TurnOrFault.Bad(row.key(), row.line().error(cause)));
    }
  }

  private TurnOrFault turn(String id, List<Text> list) {
    list.sort(Comparator.comparingInt(Text::rank));
    List<Hypothesis> nbest = new ArrayList<>();
    try {
      for (Text text : list) {
        Row row = text.row();
        double score = Kaldi.score(options, cost(graphCosts, row), cost(acousticCosts, row));
        nbest.add(new Hypothesis(words(text), score));
      }
    } catch (InputException e) {
      return new TurnOrFault.Bad(id, e);
    }
    Turn turn = Turn.builder().id(id).recognizer(Kaldi.NAME).nbest(nbest).build();
    return list.get(0).row().line().location().record(turn);
  }

  private static String words(Text text) throws InputException {
    Row row = text.row();
    List<String> words = new ArrayList<>();
    for (String label : row.columns()) {
      words.add(text.ids() == null ? label : text.ids().word(label, row.line().location()));
    }
    words.removeIf(String::isEmpty);
    return String.join(" ", words);
  }

  private static double cost(Map<String, Row> costs, Row text) throws InputException {
    Row cost = costs.get(text.key());
    if (cost != null) {
      return cost.line().number(cost.columns().get(0));
    }
    if (!costs.isEmpty()) {
      throw text.line().error("a file of costs has no line for " + Messages.quote(text.key()));
    }
    return Double.NaN;
  }
}
