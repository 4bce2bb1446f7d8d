package dev.rehear.training.classifier;

import dev.rehear.core.pipeline.detectors.Exemplars;
import dev.rehear.training.vectors.Vectors;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses what is kept of the scores of one goal's examples. */
final class ExemplarChooser {
  /** The scores that are kept of each example: size and time against the faintest likenesses. */
  private static final int MOST_GOALS = 48;

  private ExemplarChooser() {}

  /** Takes each example's scores for so many goals, less their mean. */
  static Exemplars choose(List<float[]> scores, int goals) {
    int count = Math.min(Exemplars.MOST, scores.size());
    List<float[]> chosen =
        IntStream.range(0, count).mapToObj(i -> scores.get(i * scores.size() / count)).toList();
    int[] kept = farthestFromZero(chosen, goals);
    byte[] levels = new byte[count * kept.length];
    for (int example = 0; example < count; example++) {
      float[] part = new float[kept.length];
      for (int i = 0; i < kept.length; i++) {
        part[i] = chosen.get(example)[kept[i]];
      }
      float[] unit = Vectors.unit(part);
      for (int i = 0; i < kept.length; i++) {
        levels[example * kept.length + i] = (byte) Math.round(Exemplars.LENGTH * unit[i]);
      }
    }
    return new Exemplars(kept, levels);
  }

  private static int[] farthestFromZero(List<float[]> scores, int goals) {
    return IntStream.range(0, goals)
        .boxed()
        .sorted(
            Comparator.comparingDouble(
                goal -> -scores.stream().mapToDouble(each -> each[goal] * each[goal]).sum()))
        .limit(MOST_GOALS)
        .mapToInt(Integer::intValue)
        .toArray();
  }
}
