package dev.rehear.training.partial;

import static dev.rehear.training.corpus.TrainingCorpus.FOLDS;

import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.live.PartialModel;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.partial.Beginnings.CutTurn;
import dev.rehear.training.partial.Beginnings.Row;
import dev.rehear.training.partial.FirstAccepts.Look;
import dev.rehear.training.partial.PartialFit.Numbered;
import java.util.List;
import java.util.stream.IntStream;

/** Trains a {@link PartialModel} for any method. */
public final class PartialTrainer {
  private PartialTrainer() {}

  /**
   * Learns from what each fold's method, which never saw that fold, makes of its beginnings.
   *
   * @param aim the share of the turns acted on early that may be wrong
   */
  public static PartialModel train(
      TrainingCorpus corpus, Folded<? extends Method> methods, double aim, long seed) {
    KeyIndex fullShapes = FullShapes.of(corpus);
    List<List<CutTurn>> folds =
        Folded.eachFold(
            fold -> Beginnings.of(corpus, fold, methods.without(fold), fullShapes, seed));
    KeyIndex keys = CueIndex.of(folds.stream().flatMap(List::stream).toList());
    List<List<Numbered>> rows =
        Folded.eachFold(
            fold ->
                folds.get(fold).stream()
                    .flatMap(turn -> turn.rows().stream())
                    .map(row -> Numbered.of(row, keys))
                    .toList());
    // The fits without a fold only choose the threshold, so they need no claims.
    Folded<PartialFit> fits =
        Folded.of(
            without ->
                new PartialFit(
                    IntStream.range(0, FOLDS)
                        .filter(fold -> fold != without)
                        .mapToObj(rows::get)
                        .flatMap(List::stream)
                        .filter(numbered -> without == FOLDS || numbered.row().isFrame())
                        .toList(),
                    keys,
                    seed));
    FirstAccepts heldOut = new FirstAccepts();
    for (int fold = 0; fold < folds.size(); fold++) {
      PartialFit unseen = fits.without(fold);
      for (CutTurn turn : folds.get(fold)) {
        heldOut.add(
            turn.example().sample(),
            turn.rows().stream()
                .filter(Row::acceptable)
                .map(row -> new Look(unseen.forecast(row), row.right()))
                .toList());
      }
    }
    return fits.whole().toModel(fullShapes, heldOut.threshold(aim));
  }
}
