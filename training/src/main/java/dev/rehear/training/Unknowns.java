package dev.rehear.training;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Model;
import dev.rehear.Turn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.api.multimap.list.MutableListMultimap;
import org.eclipse.collections.impl.bag.mutable.HashBag;
import org.eclipse.collections.impl.multimap.list.FastListMultimap;

/**
 * What some turns hold that a model has never met: a sign that calls have drifted from the training
 * data, or of a slip in a reference. Immutable.
 */
public final class Unknowns {
  private final MutableListMultimap<String, Integer> turnsByWord = new FastListMultimap<>();
  private final MutableListMultimap<String, Integer> turnsByPrompt = new FastListMultimap<>();
  private final MutableBag<String> labels = new HashBag<>();
  private long allWords;

  private Unknowns(Trial trial) {
    Map<Model, Map<String, Boolean>> vocabularies = new HashMap<>();
    for (int index = 0; index < trial.turns().size(); index++) {
      Turn turn = trial.turns().get(index);
      Model model = trial.modelOf(index);
      Map<String, Boolean> known = vocabularies.computeIfAbsent(model, first -> new HashMap<>());
      for (String word : Transcripts.words(TopHypothesis.of(turn).text())) {
        allWords++;
        if (!known.computeIfAbsent(word, model::knowsWord)) {
          turnsByWord.put(word, index);
        }
      }
      if (turn.prompt() != null && !model.knowsPrompt(turn.prompt().goal())) {
        turnsByPrompt.put(turn.prompt().goal(), index);
      }
      if (turn.reference() != null) {
        labelsOf(turn.reference(), model).forEach(labels::add);
      }
    }
  }

  /** Looks through the turns. */
  public static Unknowns of(Model model, List<Turn> turns) {
    return of(Trial.of(model, turns));
  }

  /** Looks through the turns, each with its own model. */
  public static Unknowns of(Trial trial) {
    return new Unknowns(trial);
  }

  /** The percentage of the top hypotheses' words that are unknown, or NaN if they have none. */
  public double wordShare() {
    return 100.0 * turnsByWord.size() / allWords;
  }

  /** How often each of those words occurs, commonest first. */
  public Map<String, Integer> words() {
    return Counts.commonestFirst(turnsByWord.keyBag());
  }

  /** How often each unknown prompt goal occurs, commonest first. */
  public Map<String, Integer> prompts() {
    return Counts.commonestFirst(turnsByPrompt.keyBag());
  }

  /** How often the references hold each goal or concept name that no result can have. */
  public Map<String, Integer> labels() {
    return Counts.commonestFirst(labels);
  }

  /** The indexes of the turns that have one of the {@link #words}. */
  public List<Integer> turnsWithWord(String word) {
    return turnsByWord.get(word).distinct();
  }

  /** The indexes of the turns that have one of the {@link #prompts}. */
  public List<Integer> turnsWithPrompt(String goal) {
    return List.copyOf(turnsByPrompt.get(goal));
  }

  /** The goal and the concept names of a reference that a model lacks. */
  static Stream<String> labelsOf(Frame reference, Model model) {
    return Stream.concat(
        Stream.of(reference.goal()).filter(goal -> !model.goals().contains(goal)),
        reference.concepts().stream()
            .map(Concept::name)
            .filter(name -> !model.concepts().contains(name)));
  }
}
