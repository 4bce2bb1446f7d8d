package dev.rehear.formats.decoders;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads each kind of line that PocketSphinx writes. */
final class SphinxLines {
  static final Pattern HYP = Pattern.compile("\\(([^\\s()]++)(?:\\s++([-+]?\\d++))?\\)$");
  static final Pattern HYPSEG = Pattern.compile("\\S++\\s++S\\s++\\S++\\s++T\\s");
  static final Pattern NBEST = Pattern.compile("(^|\\s)[-+]?\\d++$");

  /** Scores are logs to base 1.0001, and most are written shifted down by ten bits. */
  private static final double NATS_PER_UNIT = Math.log(1.0001);

  private static final int SHIFT = 1024;
  private static final int HYPSEG_HEADER = 9;
  private static final int HYPSEG_GROUP = 4;

  private static final Pattern FILLER = Pattern.compile("<.*>|\\[.*]|\\+\\+.*\\+\\+|\\(null\\)");
  private static final Pattern PRONUNCIATION = Pattern.compile("(?<=.)\\(\\d++\\)$");
  private static final String SILENT_PHONE = "SIL";
  private static final Set<String> PHONES =
      Set.copyOf(
          TextLine.split(
              "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH T TH"
                  + " UH UW V W Y Z ZH +NSN+ +SPN+"));

  private SphinxLines() {}

  /** A line of {@code -hyp}: {@code green tea (u7 -3120)}. */
  static Turn hyp(TextLine line) throws InputException {
    Matcher tail = HYP.matcher(line.text());
    if (!tail.find()) {
      throw line.error("expected words and then an id and score, as in: tea (u7 -3120)");
    }
    double score = tail.group(2) == null ? Double.NaN : shifted(tail.group(2), line);
    String text = spoken(TextLine.split(line.text().substring(0, tail.start())));
    return turn(tail.group(1), new Hypothesis(text, score)).build();
  }

  /** A line of a file in {@code -nbestdir}: {@code green tea -3188}. */
  static Hypothesis alternative(TextLine line) throws InputException {
    List<String> columns = line.columns();
    if (!NBEST.matcher(line.text()).find()) {
      throw line.error("expected words and then a whole-numbered score, as in: tea -3188");
    }
    int last = columns.size() - 1;
    return new Hypothesis(spoken(columns.subList(0, last)), shifted(columns.get(last), line));
  }

  /** A line of {@code -hypseg}, whose segments are words or, with {@code -allphone}, phones. */
  static Turn hypseg(TextLine line, double frameSeconds) throws InputException {
    List<String> columns = line.columns();
    if (!HYPSEG.matcher(line.text()).lookingAt()
        || columns.size() < HYPSEG_HEADER
        || (columns.size() - HYPSEG_HEADER) % HYPSEG_GROUP != 1) {
      throw line.error(
          "expected an id, the totals S, T, A and L, four columns for each word, and a last frame");
    }
    List<Hypothesis.Word> segments = segments(columns, line, 1 / frameSeconds);
    List<String> names = segments.stream().map(Hypothesis.Word::word).toList();
    if (!arePhones(names) && (names.isEmpty() || !PHONES.containsAll(names))) {
      return turn(columns.get(0), timed(segments)).build();
    }
    return turn(columns.get(0), new Hypothesis(String.join(" ", names)))
        .phones(
            segments.stream()
                .map(phone -> new Turn.Phone(phone.start(), phone.end(), phone.acoustic()))
                .toList())
        .build();
  }

  /** A line of JSON from version 5. */
  static Turn json(String id, Node result) throws InputException {
    if (!result.isMap() || !result.has("t")) {
      throw result.error("expected a PocketSphinx result, with its text in \"t\"");
    }
    List<Hypothesis.Word> segments = new ArrayList<>();
    for (Node word : result.get("w").items()) {
      double start = word.get("b").number();
      // Both are written in milliseconds, and so is their sum.
      double end = Math.rint((start + word.get("d").number()) * 1000) / 1000;
      segments.add(
          new Hypothesis.Word(
              word.get("t").text(), start, end, probability(word), Double.NaN, Double.NaN));
    }
    String text = spoken(TextLine.split(result.get("t").text()));
    return turn(id, new Hypothesis(text, Double.NaN, probability(result), timed(segments).words()))
        .build();
  }

  /** Whether these are the units of a phone loop; words have {@code <sil>} for silence. */
  static boolean arePhones(List<String> names) {
    return names.contains(SILENT_PHONE) && !names.contains("<s>");
  }

  /** Rounding can take it just past 1. */
  private static double probability(Node node) throws InputException {
    return Math.min(1, node.get("p").number());
  }

  private static List<Hypothesis.Word> segments(
      List<String> columns, TextLine line, double frameRate) throws InputException {
    // Only the best-path search writes unshifted scores, and it makes them by shifting up.
    boolean unshifted = true;
    for (int at = HYPSEG_HEADER; at + 1 < columns.size(); at += HYPSEG_GROUP) {
      unshifted &= line.number(columns.get(at + 1)) % SHIFT == 0;
    }
    List<Hypothesis.Word> segments = new ArrayList<>();
    for (int at = HYPSEG_HEADER; at + 1 < columns.size(); at += HYPSEG_GROUP) {
      int next = at + HYPSEG_GROUP;
      int pastLastFrame = next + 1 == columns.size() ? 1 : 0;
      segments.add(
          new Hypothesis.Word(
              columns.get(at + 3),
              line.number(columns.get(at)) / frameRate,
              (line.number(columns.get(next)) + pastLastFrame) / frameRate,
              Double.NaN,
              shifted(columns.get(at + 1), line) / (unshifted ? SHIFT : 1),
              Double.NaN));
    }
    return segments;
  }

  private static double shifted(String score, TextLine line) throws InputException {
    return line.number(score) * SHIFT * NATS_PER_UNIT;
  }

  private static Turn.Builder turn(String id, Hypothesis best) {
    return Turn.builder()
        .id(id)
        .recognizer(PocketSphinx.NAME)
        .nbest(best.text().isEmpty() ? List.of() : List.of(best));
  }

  private static Hypothesis timed(List<Hypothesis.Word> segments) {
    return new Hypothesis(
        "",
        Double.NaN,
        Double.NaN,
        segments.stream()
            .filter(word -> !FILLER.matcher(word.word()).matches())
            .map(
                word ->
                    new Hypothesis.Word(
                        spoken(List.of(word.word())),
                        word.start(),
                        word.end(),
                        word.confidence(),
                        word.acoustic(),
                        word.loop()))
            .toList());
  }

  private static String spoken(List<String> words) {
    return String.join(
        " ",
        words.stream()
            .filter(word -> !FILLER.matcher(word).matches())
            .map(word -> PRONUNCIATION.matcher(word).replaceFirst(""))
            .toList());
  }
}
