package dev.rehear.cli;

import dev.rehear.cli.report.Figures;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The options, such as {@code --min-f1}, that fail an evaluation which is not good enough. */
final class LimitFlags {
  private static final List<Measure> LIMITED =
      List.of(
          Measure.F1,
          Measure.ACCURACY,
          Measure.GOAL_ACCURACY,
          Measure.VALUE_ACCURACY,
          Measure.ACCEPTED,
          Measure.UER,
          Measure.ACCEPTED_ERRORS,
          Measure.ECE);

  private final Map<Measure, OptionSpec> options = new EnumMap<>(Measure.class);

  @Spec
  void addOptionsTo(CommandSpec mixin) {
    for (Measure measure : LIMITED) {
      OptionSpec option = option(measure);
      options.put(measure, option);
      mixin.addOption(option);
    }
  }

  /** Reports each limit that is missed. One that cannot be measured is missed too. */
  void check(Evaluation evaluation, Terminal terminal) {
    options.forEach(
        (measure, option) -> {
          Double limit = option.getValue();
          if (limit != null) {
            check(measure, evaluation.get(measure), limit, terminal);
          }
        });
  }

  private static void check(Measure measure, double value, double limit, Terminal terminal) {
    if (Double.isNaN(value)) {
      terminal.problem(measure.label() + " cannot be measured on these turns");
    } else if (measure.higherIsBetter() ? value < limit : value > limit) {
      String side = measure.higherIsBetter() ? ", under the floor of " : ", over the limit of ";
      terminal.problem(measure.label() + " is " + Figures.decimal(value, 4) + side + limit);
    }
  }

  private static OptionSpec option(Measure measure) {
    boolean isFloor = measure.higherIsBetter();
    String name = measure.name().toLowerCase(Locale.ROOT).replace('_', '-');
    return OptionSpec.builder((isFloor ? "--min-" : "--max-") + name)
        .type(Double.class)
        .paramLabel(measure.isPercentage() ? "PERCENT" : "FRACTION")
        .converters(measure.isPercentage() ? new Percent() : LimitFlags::fraction)
        .description(
            "Exit with 1 if '" + measure.label() + "' is " + (isFloor ? "lower." : "higher."))
        .build();
  }

  private static Double fraction(String text) {
    if (!text.matches("\\d*\\.?\\d+") || Double.parseDouble(text) > 1) {
      throw new TypeConversionException("'" + text + "' is not a fraction such as 0.04");
    }
    return Double.valueOf(text);
  }
}
