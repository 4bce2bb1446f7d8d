package dev.rehear.training.corpus;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.training.language.Language;
import dev.rehear.training.language.Sections;
import dev.rehear.training.vectors.Vectors;
import dev.rehear.training.vectors.WordTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds the language's own wordings of yes, no and the other goals that every application has, to
 * the user's frames that plainly are those. It also has some talk that means nothing. Wherever the
 * user has labelled the same or very like words otherwise, that label stands.
 */
final class CommonGoals {
  /** The id of every example that is added. */
  static final String ID = "(a usual wording)";

  /** So many turns of calls show how callers put these things better than a list does. */
  private static final int ENOUGH_CALLS = 2000;

  /** The cosine from which two sentences say the same. Less takes in mere neighbours. */
  private static final float SAME = 0.75f;

  /** One of a frame's sentences must come this near, as "are you a real person" does not. */
  private static final float VERBATIM = 0.9f;

  /** The cosine from which talk is too near a user's example to be taught as meaning nothing. */
  private static final float RELATED = 0.4f;

  /** The share of a frame's sentences that must say what a common goal's do. */
  private static final double PLAINLY = 0.4;

  /** The plainest wordings follow each of the commonest prompts, and the rest one prompt each. */
  private static final int PLAINEST = 2;

  private static final int MOST_PROMPTS = 16;

  /** So many recognized turns after a prompt show what follows it. */
  private static final int MANY_ANSWERS = 40;

  /** Among more goals, wordings of more words would take too many of the others' sentences. */
  private static final int MANY_GOALS = 30;

  private static final int SHORT_WORDING = 2;

  private static final Frame NONE = Frame.of(Frame.NONE);

  /** Words with their direction, which is 0 in a language without a table. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Sentence(String text, List<String> words, float[] vector) {
    float likeness(Sentence other) {
      return words.equals(other.words) ? 1 : Vectors.dot(vector, other.vector);
    }
  }

  private final WordTable table;
  private final Map<Frame, List<Sentence>> said = new LinkedHashMap<>();
  private final List<Optional<Frame>> prompts;
  private final Map<Optional<Frame>, List<Frame>> answers = new LinkedHashMap<>();
  private final Sections sections;

  CommonGoals(Locale locale, List<Turn> turns) {
    table = WordTable.forLocale(locale).orElse(WordTable.EMPTY);
    sections = Language.of(locale).sections("goals.txt");
    boolean needed = turns.stream().filter(CommonGoals::isOfCall).count() < ENOUGH_CALLS;
    Set<List<Object>> seen = new HashSet<>();
    for (Turn turn : needed ? turns : List.<Turn>of()) {
      Frame frame = Objects.requireNonNull(turn.reference());
      if (!turn.isTyped()) {
        answers.computeIfAbsent(promptOf(turn), any -> new ArrayList<>()).add(frame);
      }
      String text = wordsOf(turn);
      if (text != null && seen.add(List.of(frame, text))) {
        said.computeIfAbsent(frame, any -> new ArrayList<>()).add(sentence(text));
      }
    }
    prompts = turns.stream().map(CommonGoals::promptOf).distinct().limit(MOST_PROMPTS).toList();
  }

  /** Typed examples for the frames that are common goals, of which the advice tells. */
  List<Turn> examples(Consumer<String> advice) {
    Set<Frame> taken = new HashSet<>(Set.of(NONE));
    List<String> given = new ArrayList<>();
    List<Turn> examples = new ArrayList<>();
    for (String name : sections.names().stream().filter(n -> !n.equals(Frame.NONE)).toList()) {
      List<Sentence> wordings = wordings(name);
      Frame frame = frameThatSays(wordings).orElse(NONE);
      if (taken.add(frame)) {
        addWordings(frame, wordings, examples);
        given.add("'" + name + "' to " + frame.goal());
      }
    }
    if (!given.isEmpty()) {
      advice.accept("added the usual wordings of " + String.join(", ", given));
    }
    return examples;
  }

  /** Sentences that have nothing to do with any of the user's goals. */
  List<String> idleTalk() {
    List<Sentence> meaningful = saidOtherThan(NONE);
    return wordings(Frame.NONE).stream()
        .filter(sentence -> !meaningful.isEmpty() && nearest(sentence, meaningful) < RELATED)
        .map(Sentence::text)
        .toList();
  }

  /** A transcript that is part of a conversation is a caller's words too, and no one's example. */
  private static boolean isOfCall(Turn turn) {
    return !turn.isTyped() || turn.dialogue() != null;
  }

  private static @Nullable String wordsOf(Turn turn) {
    return turn.transcript() != null || turn.nbest().isEmpty()
        ? turn.transcript()
        : turn.nbest().get(0).text();
  }

  private Sentence sentence(String text) {
    return new Sentence(text, Tokenizer.CURRENT.split(text), Vectors.unit(table.vector(text)));
  }

  private List<Sentence> wordings(String section) {
    return sections.lines(section).stream()
        .flatMap(line -> Stream.of(line.split("\\|", -1)))
        .map(text -> sentence(text.strip()))
        .toList();
  }

  /** The frame without values that has the most of these wordings, if it has little else. */
  private Optional<Frame> frameThatSays(List<Sentence> wordings) {
    Map<Frame, Long> matches = new LinkedHashMap<>();
    said.forEach(
        (frame, sentences) -> {
          if (frame.concepts().stream().noneMatch(Concept::hasValue)) {
            long count = sentences.stream().filter(s -> nearest(s, wordings) >= SAME).count();
            if (count >= PLAINLY * sentences.size()
                && sentences.stream().anyMatch(s -> nearest(s, wordings) >= VERBATIM)) {
              matches.put(frame, count);
            }
          }
        });
    return matches.keySet().stream().max(Comparator.comparing(matches::get));
  }

  private void addWordings(Frame frame, List<Sentence> wordings, List<Turn> examples) {
    List<Sentence> own = Objects.requireNonNull(said.get(frame));
    List<Sentence> others = saidOtherThan(frame);
    long goals = said.keySet().stream().map(Frame::goal).distinct().count();
    List<Optional<Frame>> before = promptsBefore(frame);
    for (int i = 0; i < wordings.size(); i++) {
      Sentence wording = wordings.get(i);
      float rival = nearest(wording, others);
      boolean crowded = goals > MANY_GOALS && wording.words.size() > SHORT_WORDING;
      if (!crowded && (rival < SAME || rival < nearest(wording, own))) {
        for (int p = 0; p < (i < PLAINEST ? before.size() : 1); p++) {
          Frame prompt = before.get(examples.size() % before.size()).orElse(null);
          examples.add(
              Turn.builder()
                  .id(ID)
                  .prompt(prompt)
                  .transcript(wording.text)
                  .reference(frame)
                  .build());
        }
      }
    }
  }

  /** Leaves out the prompts after which many callers never meant the frame. */
  private List<Optional<Frame>> promptsBefore(Frame frame) {
    List<Optional<Frame>> likely =
        prompts.stream()
            .filter(
                prompt -> {
                  List<Frame> meant = answers.getOrDefault(prompt, List.of());
                  return meant.size() < MANY_ANSWERS || meant.contains(frame);
                })
            .toList();
    return likely.isEmpty() ? prompts : likely;
  }

  private static Optional<Frame> promptOf(Turn turn) {
    return Optional.ofNullable(turn.prompt()).map(asked -> Frame.of(asked.goal()));
  }

  private List<Sentence> saidOtherThan(Frame frame) {
    return said.entrySet().stream()
        .filter(entry -> !entry.getKey().equals(frame))
        .flatMap(entry -> entry.getValue().stream())
        .toList();
  }

  private static float nearest(Sentence sentence, List<Sentence> others) {
    return (float) others.stream().mapToDouble(sentence::likeness).max().orElse(0);
  }
}
