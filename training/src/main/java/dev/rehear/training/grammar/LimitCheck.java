package dev.rehear.training.grammar;

import dev.rehear.Domain;
import dev.rehear.features.values.grammar.Op;
import dev.rehear.training.grammar.EdgeLabel.Action;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The instructions that end each reading of a type with a length, a min or a max. */
final class LimitCheck {
  /** No number that a grammar reads is larger, or has more figures. */
  private static final BigDecimal LARGEST = new BigDecimal("999999999999999");

  private static final int MOST_DECIMALS = 14;

  private final List<Integer> instructions = new ArrayList<>();

  private LimitCheck() {}

  static Action of(Domain.Builtin type) {
    LimitCheck check = new LimitCheck();
    if (!type.length().equals(Domain.Length.ANY)) {
      check.between(
          BigDecimal.valueOf(type.length().min()),
          BigDecimal.valueOf(type.length().max()),
          Op.LENGTH_BETWEEN);
    }
    if (!type.range().equals(Domain.Range.ANY)) {
      check.between(
          Objects.requireNonNullElse(type.range().min(), LARGEST.negate()),
          Objects.requireNonNullElse(type.range().max(), LARGEST),
          Op.AMOUNT_BETWEEN);
    }
    return new Action(List.copyOf(check.instructions), 0);
  }

  private void between(BigDecimal low, BigDecimal high, Op check) {
    push(low);
    push(high);
    instructions.add(check.with(0));
  }

  private void push(BigDecimal limit) {
    BigDecimal number =
        limit.min(LARGEST).max(LARGEST.negate()).round(new MathContext(LARGEST.precision()));
    int decimals = Math.max(0, Math.min(MOST_DECIMALS, number.scale()));
    push(number.setScale(decimals, RoundingMode.HALF_EVEN).unscaledValue().longValueExact());
    push(BigDecimal.TEN.pow(decimals).longValueExact());
    instructions.add(Op.DIVIDE.with(0));
  }

  /** An operand is short, so a long number is built figure by figure. */
  private void push(long number) {
    if (Math.abs(number) <= Op.MAX_OPERAND) {
      instructions.add(Op.PUSH.with((int) number));
    } else {
      push(number / 10);
      push(number % 10);
      instructions.add(Op.APPEND.with(0));
    }
  }
}
