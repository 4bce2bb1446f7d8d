package dev.rehear.training.papers.goals;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.papers.goals.GoalCalibrations;
import dev.rehear.core.papers.goals.GoalMethod;
import dev.rehear.core.papers.goals.Understanding;
import dev.rehear.core.papers.goals.rescoring.Interpolation;
import dev.rehear.core.papers.goals.rescoring.Rescorer;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.counts.Beliefs;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.Options;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.papers.goals.concepts.ConceptOptions;
import dev.rehear.training.papers.goals.rescoring.GoalList;
import dev.rehear.training.papers.goals.rescoring.Rescoring;
import dev.rehear.training.stages.Fitted;
import dev.rehear.training.stages.MethodTrainer;
import dev.rehear.training.stages.TrainingRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Trains {@code goal-ann}, or one of the methods that rescore its N best goals. */
public record GoalTrainer(Rescoring rescoring) implements MethodTrainer {
  private static final String BELIEFS = "beliefs";
  private static final String GOALS = "goals";
  private static final List<String> BOTH = List.of("prompt", "history");

  @Override
  public Map<String, String> options() {
    Map<String, String> options = new HashMap<>(ConceptOptions.HELP);
    options.put(GOALS, "how many of the likeliest goals are candidates (5)");
    if (rescoring != Rescoring.NONE) {
      options.put(BELIEFS, "prompt (P_B1), history (P_B2) or prompt+history (default)");
    }
    return options;
  }

  /** The rows of the paper's Table 3 and Figure 2, and the strategies of its section 3. */
  @Override
  public List<Map<String, String>> variations() {
    if (rescoring == Rescoring.NONE) {
      return List.of(
          Map.of("states", "none"),
          Map.of("merge", "maximum"),
          Map.of("states", "goal"),
          Map.of("states", "goal", "merge", "maximum"),
          Map.of("grammars", "off"),
          Map.of("states", "none", "strategies", "i1"),
          Map.of("states", "none", "strategies", "i3"),
          Map.of("states", "none", "strategies", "i4"));
    }
    List<Map<String, String>> variations = new ArrayList<>();
    BOTH.forEach(belief -> variations.add(Map.of(BELIEFS, belief)));
    if (rescoring == Rescoring.ANN1 || rescoring == Rescoring.ANN2) {
      variations.add(Map.of("states", "none"));
    }
    return variations;
  }

  @Override
  public Fitted fit(TrainingRun run, Options options) {
    ConceptOptions concepts = ConceptOptions.of(options);
    int goals = options.number(GOALS, 5, 1, Understanding.MOST_GOALS);
    List<String> columns = columns(options);
    TrainingCorpus corpus = run.corpus();
    String key = concepts + " with goals " + goals;
    Folded<Understanding> base =
        run.shared(key, () -> UnderstandingTrainer.train(run, concepts, goals));
    Folded<Beliefs> beliefs = run.beliefs();

    run.begin("training the rescorer", 0.6);
    List<List<GoalList>> lists =
        run.shared(
            "goal lists of " + key,
            () -> Folded.eachFold(f -> lists(corpus, f, base.without(f), beliefs.without(f))));
    int[] chosen = columns.stream().mapToInt(GoalMethod.COLUMNS::indexOf).toArray();
    Folded<Rescorer> rescorers =
        rescoring.train(
            lists.stream().map(fold -> fold.stream().map(l -> l.keep(chosen)).toList()).toList(),
            columns,
            run.seed());

    run.begin("calibrating", 0.8);
    Folded<GoalMethod> methods =
        Folded.of(
            f ->
                new GoalMethod(
                    base.without(f),
                    beliefs.without(f),
                    columns,
                    rescorers.without(f),
                    GoalCalibrations.RAW));
    return Fitted.of(corpus, GoalOutcomes.calibrate(corpus, methods));
  }

  private List<String> columns(Options options) {
    List<String> beliefs =
        rescoring == Rescoring.NONE ? List.of() : options.subset(BELIEFS, BOTH, BOTH);
    return GoalMethod.COLUMNS.stream()
        .filter(c -> c.equals(GoalMethod.NETWORK) || beliefs.contains(c.replace("belief.", "")))
        .toList();
  }

  /** Until there is a rescorer, the network's best goal stands for the turn before. */
  private static List<GoalList> lists(
      TrainingCorpus corpus, int fold, Understanding base, Beliefs beliefs) {
    GoalMethod unscored =
        new GoalMethod(base, beliefs, GoalMethod.COLUMNS, Interpolation.NONE, GoalCalibrations.RAW);
    Pipeline pipeline = new Pipeline(corpus.lexicon(), unscored);
    Candidates candidates = pipeline.candidates();
    List<GoalList> lists = new ArrayList<>();
    corpus.replay(
        fold,
        pipeline.evidence(),
        example -> {
          Rows rows = pipeline.fillRows();
          if (!pipeline.evidence().isSilent()) {
            int right =
                IntStream.range(0, rows.size())
                    .filter(row -> candidates.goal(row) == example.goal())
                    .findFirst()
                    .orElse(GoalList.ABSENT);
            lists.add(GoalList.of(rows, right));
          }
          return candidates.goal(0);
        });
    return lists;
  }
}
