package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.HeardValue;
import org.jspecify.annotations.Nullable;

/**
 * How a frame's values divide up what was said: how much they explain, and how much two of them
 * both lay claim to. Values may come from different hypotheses, so a span is measured as a share of
 * its own hypothesis's characters.
 */
final class SpanColumns implements ColumnFiller {

  private final Candidates candidates;
  private final @Nullable TaggedClaims tagged;
  private final float[] starts = new float[Claims.CAPACITY];
  private final float[] ends = new float[Claims.CAPACITY];

  SpanColumns(FrameProposer proposer) {
    candidates = proposer.candidates();
    tagged = proposer.stage().tagged();
  }

  @Override
  public void fill(FeatureTable table) {
    long located = locate();
    for (int row = 0; row < table.rows(); row++) {
      float covered = 0;
      float shared = 0;
      float disputed = 0;
      for (long rest = candidates.members(row) & located; rest != 0; rest &= rest - 1) {
        int claim = Long.numberOfTrailingZeros(rest);
        covered += ends[claim] - starts[claim];
        for (long later = rest & (rest - 1); later != 0; later &= later - 1) {
          int other = Long.numberOfTrailingZeros(later);
          float overlap = overlap(claim, other);
          shared += overlap;
          disputed += tagged != null && tagged.areOneSpan(claim, other) ? 0 : overlap;
        }
      }
      table.row(row).put(Column.SPAN_COVERED, covered - shared).put(Column.SPAN_SHARED, disputed);
    }
  }

  /** Measures the span of each claim that has one, and returns the set of those. */
  private long locate() {
    Claims claims = candidates.claims();
    Words words = candidates.evidence().words();
    long located = 0;
    for (int claim = 0; claim < claims.size(); claim++) {
      int heard = claims.heardValue(claim);
      HeardValue value =
          heard == Claims.NO_VALUE ? null : candidates.evidence().values().get(heard);
      if (value != null && value.hypothesis() >= 0) {
        int first = words.start(words.first(value.hypothesis()));
        float scale = 1f / (words.start(words.limit(value.hypothesis())) - first);
        starts[claim] = (words.start(value.from()) - first) * scale;
        ends[claim] = (words.start(value.to()) - first) * scale;
        located |= 1L << claim;
      }
    }
    return located;
  }

  private float overlap(int first, int second) {
    float start = FastMath.max(starts[first], starts[second]);
    return FastMath.max(0, FastMath.min(ends[first], ends[second]) - start);
  }
}
