package dev.rehear.training;

import dev.rehear.Domain;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.core.format.Contents;
import dev.rehear.core.format.StoredPolicy;
import dev.rehear.core.pipeline.live.PartialModel;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.training.corpus.LatticeOptions;
import dev.rehear.training.corpus.Options;
import dev.rehear.training.corpus.ReferenceValues;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.partial.PartialTrainer;
import dev.rehear.training.stages.Fitted;
import dev.rehear.training.stages.MethodTrainer;
import dev.rehear.training.stages.Thresholds;
import dev.rehear.training.stages.TrainingRun;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes a {@link Model} from a domain and labelled turns, using all cores. The same turns and
 * settings give the same file.
 *
 * <pre>{@code
 * Model model = new Trainer(domain, Settings.defaults()).train(turns);
 * }</pre>
 */
public final class Trainer {
  private final Domain domain;
  private final Settings settings;
  private final Progress progress;

  /** A trainer that works in silence. */
  public Trainer(Domain domain, Settings settings) {
    this(domain, settings, Progress.SILENT);
  }

  /** A trainer that reports its stages, and its advice about the data. */
  public Trainer(Domain domain, Settings settings, Progress progress) {
    this.domain = domain;
    this.settings = settings;
    this.progress = progress;
  }

  /**
   * Trains on recognized turns, typed examples, or both.
   *
   * @throws IllegalArgumentException if there are no turns, one has no reference or a value that
   *     its built-in type cannot read, or a grammar or an option's value is wrong
   */
  public Model train(List<Turn> turns) {
    return train(turns, List.of(settings)).get(0);
  }

  /**
   * Trains one model for each of the variants, sharing the stages that they have in common. The
   * seed and the trigrams are this trainer's.
   */
  public List<Model> train(List<Turn> turns, List<Settings> variants) {
    progress.stage("reading the turns", 0);
    TrainingCorpus corpus =
        TrainingCorpus.of(
            domain, ReferenceValues.read(turns, domain), settings.seed(), progress::advice);
    boolean hasLattices = turns.stream().anyMatch(turn -> turn.lattice() != null);
    Map<LatticeOptions, TrainingCorpus> corpora = new HashMap<>();
    Map<TrainingCorpus, TrainingRun> runs = new HashMap<>();
    Provenance provenance = new Provenance(domain, turns, settings);
    List<Model> models = new ArrayList<>();
    for (Settings variant : variants) {
      MethodTrainer method = Methods.named(variant.method());
      Options options = new Options(variant.options());
      TrainingCorpus own =
          corpora.computeIfAbsent(LatticeOptions.of(options, method.latticeList()), corpus::with);
      // Other lists from the lattices are other evidence, which every stage must learn afresh.
      TrainingRun run =
          runs.computeIfAbsent(
              hasLattices ? own : corpus,
              read -> new TrainingRun(read, settings.seed(), settings.trigrams()));
      String prefix = variants.size() > 1 ? variant.label() + ": " : "";
      run.reportTo(
          (name, done) -> progress.stage(prefix + name, (models.size() + done) / variants.size()));
      Fitted fitted = method.fit(run, options);
      boolean open = own.lexicon().listings().stream().anyMatch(Listing::open);
      if (open && !method.readsOpenValues()) {
        progress.advice(
            "the method '" + variant.method() + "' finds only the listed values of open types");
      }
      StoredPolicy policy = Thresholds.choose(fitted.heldOut(), variant.acceptedErrorRate(), open);
      Map<String, String> origin = provenance.of(variant, own.lexicon().schema().goals().asList());
      run.begin("learning from the beginnings of turns", 0.97);
      PartialModel partials =
          PartialTrainer.train(
              run.corpus(), fitted.methods(), variant.acceptedErrorRate(), run.seed());
      models.add(
          load(Contents.of(origin, policy, own.lexicon(), fitted.methods().whole(), partials)));
    }
    progress.stage("done", 1);
    return models;
  }

  /** Going through the file's bytes makes a fresh model the same as a saved one. */
  private static Model load(Contents contents) {
    try {
      return Model.load(new ByteArrayInputStream(contents.toBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
