package dev.rehear.training.near;

import dev.rehear.features.values.near.Aligner;
import dev.rehear.features.values.near.EditCosts;
import dev.rehear.features.values.near.SymbolLattice;
import dev.rehear.features.values.near.Symbols;
import java.util.stream.Stream;

/** The plain reference for {@link Aligner}: the cost from a phrase to the cheapest span. */
final class PlainAlignment {
  private PlainAlignment() {}

  static int cost(String phrase, SymbolLattice readings, EditCosts costs) {
    int length = phrase.length();
    int[][] gaps = new int[readings.words() + 1][length + 1];
    for (int[] gap : gaps) {
      for (int row = 1; row <= length; row++) {
        gap[row] = gap[row - 1] + deletion(phrase, row, costs);
      }
    }
    for (int row = 1; row <= length && readings.spelled(); row++) {
      gaps[0][row] = Math.min(gaps[0][row], cutOff(row, costs));
    }
    for (int reading = 0; reading < readings.size(); reading++) {
      int[] column = gaps[readings.from(reading)];
      for (int at = readings.start(reading); at < readings.start(reading + 1); at++) {
        column =
            hear(column, readings.symbol(at), readings.classBefore(reading, at), phrase, costs);
      }
      int[] target = gaps[readings.to(reading)];
      for (int row = 0; row <= length; row++) {
        target[row] = Math.min(target[row], column[row] + readings.cost(reading));
      }
    }
    int best = Stream.of(gaps).mapToInt(gap -> gap[length]).min().orElseThrow();
    for (int row = 1; row < length && readings.spelled(); row++) {
      best = Math.min(best, gaps[gaps.length - 1][row] + cutOff(length - row, costs));
    }
    return best;
  }

  private static int[] hear(int[] from, char heard, int before, String phrase, EditCosts costs) {
    int[] column = new int[from.length];
    for (int row = 0; row < from.length; row++) {
      column[row] = from[row] + costs.insertion(before, Symbols.classOf(heard));
      if (row > 0) {
        char meant = phrase.charAt(row - 1);
        int across =
            heard == meant ? 0 : costs.substitution(Symbols.classOf(heard), Symbols.classOf(meant));
        column[row] =
            Math.min(
                column[row],
                Math.min(from[row - 1] + across, column[row - 1] + deletion(phrase, row, costs)));
      }
    }
    return column;
  }

  private static int deletion(String phrase, int row, EditCosts costs) {
    return costs.deletion(Alignment.classAt(phrase, row - 2), Alignment.classAt(phrase, row - 1));
  }

  private static int cutOff(int symbols, EditCosts costs) {
    return Aligner.CUT_OFF + symbols * costs.gain();
  }
}
