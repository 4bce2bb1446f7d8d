package dev.rehear.training.doubts;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.core.pipeline.doubts.Doubt;
import dev.rehear.features.cues.Cue;
import dev.rehear.features.cues.CueTable;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.training.corpus.Example;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Makes of a user's turns what those never hold: the same request refused, asked about, taken back
 * or doubled, and its value excluded, extended or missing from the list. None of them means the
 * frame that its words suggest.
 */
final class HardCases {
  private final CueTable cues;
  private final PastForms pastForms;
  private final List<Turn> turns;
  private final Random random;

  HardCases(CueTable cues, PastForms pastForms, List<Example> examples, long seed) {
    this.cues = cues;
    this.pastForms = pastForms;
    random = new Random(seed);
    turns =
        examples.stream()
            .filter(example -> example.isGiven() && example.goal() != Schema.NONE)
            .map(Example::turn)
            .filter(turn -> !textOf(turn).isEmpty())
            .toList();
  }

  /**
   * So many turns that should raise a doubt; fewer where the turns or the language lack the means.
   */
  List<Turn> of(Doubt doubt, int count) {
    return turns.isEmpty()
        ? List.of()
        : Stream.generate(() -> pick(turns))
            .limit(count)
            .flatMap(
                turn ->
                    rewrite(doubt, turn)
                        .map(
                            text ->
                                Turn.builder()
                                    .prompt(turn.prompt())
                                    .today(turn.today())
                                    .values(turn.values())
                                    .nbest(List.of(new Hypothesis(text)))
                                    .build())
                        .stream())
            .toList();
  }

  private Optional<String> rewrite(Doubt doubt, Turn turn) {
    String text = textOf(turn);
    return switch (doubt) {
      case RETRACTED -> cue(Cue.RETRACTION).map(cue -> text + " " + cue);
      case CORRECTED -> cue(Cue.CORRECTION).map(cue -> text + " " + cue + " " + strangeWord());
      case UNDECIDED -> cue(Cue.ALTERNATIVE).map(cue -> text + " " + cue + " " + strangeWord());
      case EXTENDED -> cue(Cue.QUANTITY).map(cue -> text + " " + cue);
      case EXCLUDED ->
          cue(Cue.EXCLUSION).flatMap(cue -> withValue(turn, value -> cue + " " + value));
      case MISPLACED -> cue(Cue.ROLE).flatMap(cue -> withValue(turn, value -> cue + " " + value));
      case LEFT_OVER -> cue(Cue.NUMERAL).map(cue -> text + " " + strangeWord() + " " + cue);
      case REPORTED -> inThePast(text);
      case FOREIGN -> Optional.of(text + " " + textOf(pick(turns)));
      case LOOK_ALIKE ->
          cue(Cue.LOOK_ALIKE).flatMap(cue -> withValue(turn, value -> strangeWord() + " " + cue));
      case UNLISTED -> withValue(turn, this::neighbour);
      case OUT_OF_GRAMMAR -> Optional.of("[unk] [unk] " + text + " [unk]");
      case DOUBLED -> cue(Cue.JOINER).map(cue -> text + " " + cue + " " + textOf(pick(turns)));
      default -> cue(Objects.requireNonNull(doubt.cue())).map(cue -> cue + " " + text);
    };
  }

  /** The turn's words with one of its values rewritten, if they have that as it is spelled. */
  private Optional<String> withValue(Turn turn, UnaryOperator<String> rewriter) {
    String text = textOf(turn).toLowerCase(Locale.ROOT);
    return Objects.requireNonNull(turn.reference()).concepts().stream()
        .map(concept -> concept.value().toLowerCase(Locale.ROOT))
        .filter(value -> !value.isEmpty() && text.contains(value))
        .findFirst()
        .map(value -> text.replace(value, rewriter.apply(value)));
  }

  /** The words with the first of them in the past, which in a request is mostly its verb. */
  private Optional<String> inThePast(String text) {
    String first = text.split(" ", 2)[0];
    return pastForms.of(first).findFirst().map(past -> past + text.substring(first.length()));
  }

  /** A value that the list lacks: a listed one with another ending. */
  private String neighbour(String value) {
    int[] letters = value.codePoints().toArray();
    for (int i = Math.max(1, letters.length - 2); i < letters.length; i++) {
      letters[i] = letters[random.nextInt(letters.length)];
    }
    return new String(letters, 0, letters.length);
  }

  private String strangeWord() {
    return Long.toString(random.nextLong() >>> 32, Character.MAX_RADIX).replaceAll("\\d", "a");
  }

  private Optional<String> cue(Cue kind) {
    return cues.phrases(kind).isEmpty() ? Optional.empty() : Optional.of(pick(cues.phrases(kind)));
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private static String textOf(Turn turn) {
    if (turn.transcript() != null) {
      return turn.transcript();
    }
    return turn.nbest().isEmpty() ? "" : turn.nbest().get(0).text();
  }
}
