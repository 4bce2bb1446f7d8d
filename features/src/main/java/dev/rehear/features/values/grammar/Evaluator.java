package dev.rehear.features.values.grammar;

import dev.rehear.features.text.Chars;
import java.util.Arrays;

/** Runs the programs along one path, to give its value and the words that say it. Reusable. */
final class Evaluator {
  /** What a path turns out to be, from best to worst. */
  enum Outcome {
    VALUE,
    /** A value outside its type's limits. A less likely reading of the same words may fit. */
    MISFIT,
    /** A reading with no value, such as the 31st of February. */
    NOTHING,
    /** No reading at all. */
    REFUSED
  }

  private static final int MAX_DEPTH = 64;

  private final int[] trail = new int[PathTree.MAX_LENGTH];
  private final double[] stack = new double[MAX_DEPTH];
  private final double[] variables = new double[Op.VARIABLES];
  private final ValueWriter written = new ValueWriter();
  private final ValueWriter said = new ValueWriter();
  private final Stretch stretch;
  private final PathTree paths;
  private int today;
  private int depth;
  private int from;
  private int to;
  private boolean valueless;
  private boolean misfit;
  private boolean sole;
  private double amount;
  private int pathStart;
  private int previousEnd;
  private double previousAmount;

  Evaluator(Stretch stretch, PathTree paths) {
    this.stretch = stretch;
    this.paths = paths;
  }

  void setToday(int day) {
    today = Days.exists(day) ? day : Days.NONE;
  }

  /** Notes where the last value ended, or -1 if there is none, and its {@link #amount}. */
  void setPrevious(int end, double itsAmount) {
    previousEnd = end;
    previousAmount = itsAmount;
  }

  /** Runs the path that ends in a step, after so many symbols from a position. */
  Outcome run(Programs programs, int lastStep, int start, int length) {
    for (int i = length - 1, step = lastStep; i >= 0; i--, step = paths.parent(step)) {
      if (paths.isRefused(step)) {
        return Outcome.REFUSED;
      }
      trail[i] = step;
    }
    Arrays.fill(variables, 0);
    written.clear();
    said.clear();
    depth = 0;
    valueless = false;
    misfit = false;
    sole = false;
    amount = 0;
    pathStart = start;
    from = start;
    to = start + length;
    for (int i = 0; i < length; i++) {
      int second = paths.secondProgram(trail[i]);
      if (!runProgram(programs, paths.program(trail[i]), start + i + 1)
          || (second != PathTree.NO_PROGRAM && !runProgram(programs, second, start + i + 1))) {
        paths.refuse(trail[i]);
        return Outcome.REFUSED;
      }
    }
    if (from >= to || !stretch.isBetweenWords(from) || !stretch.isBetweenWords(to)) {
      return Outcome.REFUSED;
    }
    if (valueless || value().length() == 0 || writer().overflowed()) {
      return Outcome.NOTHING;
    }
    return misfit ? Outcome.MISFIT : Outcome.VALUE;
  }

  /** The last number, amount, day or time that the path wrote. */
  double amount() {
    return amount;
  }

  /** Whether the path allows no less likely rival. */
  boolean isSole() {
    return sole;
  }

  Chars value() {
    return writer().text();
  }

  /** The position where the value's words start. */
  int from() {
    return from;
  }

  int to() {
    return to;
  }

  private ValueWriter writer() {
    return written.text().length() > 0 || written.overflowed() ? written : said;
  }

  /** Returns false if the path is no reading. */
  private boolean runProgram(Programs programs, int program, int position) {
    for (int at = programs.first(program); at < programs.limit(program); at++) {
      if (!execute(programs, programs.instruction(at), position)) {
        return false;
      }
    }
    return true;
  }

  private boolean execute(Programs programs, int instruction, int position) {
    Op op = Op.of(instruction);
    int operand = Op.operand(instruction);
    depth -= op.pops();
    if (depth < 0 || depth == MAX_DEPTH) {
      return false;
    }
    switch (op) {
      case PUSH -> push(operand);
      case LOAD -> push(variables[operand]);
      case STORE -> variables[operand] = argument(0);
      case TEXT -> written.text(programs.text(operand));
      case SAID -> said.text(programs.text(operand));
      case FIGURE -> push(stretch.symbol(position - 1) % Alphabet.JOINED);
      case ADD -> push(argument(0) + argument(1));
      case SUBTRACT -> push(argument(0) - argument(1));
      case MULTIPLY -> push(argument(0) * argument(1));
      case DIVIDE -> push(argument(0) / argument(1));
      case MODULO -> push(argument(0) - argument(1) * Math.floor(argument(0) / argument(1)));
      case APPEND -> push(10 * argument(0) + argument(1));
      case DROP -> {}
      case WITHIN -> {
        boolean within = argument(0) >= argument(1) && argument(0) <= argument(2);
        depth++;
        return within;
      }
      case LAST -> {
        return stretch.endsHypothesis(position);
      }
      case ATTACHED -> {
        return stretch.isAttached(position - 1);
      }
      case UNBROKEN -> {
        return !stretch.isPause(position - 1);
      }
      case PREVIOUS -> {
        push(previousAmount);
        return previousEnd == pathStart;
      }
      case WORD -> written.word(stretch, position - 1);
      case NOTHING -> valueless = true;
      case BEGIN -> from = position;
      case END -> to = position;
      default -> calculateRare(op);
    }
    return true;
  }

  private void calculateRare(Op op) {
    switch (op) {
      case TODAY -> pushDay(today);
      case THIS_YEAR -> pushDay(today == Days.NONE ? Days.NONE : Days.year(today));
      case DAY -> pushDay(Days.of(whole(0), whole(1), whole(2)));
      case SHORT_YEAR_DAY ->
          pushDay(Days.ofShortYear(whole(0), whole(1), whole(2), today, whole(3) < 0));
      case NEAREST_DAY -> pushDay(nearestDay(whole(0), whole(1), whole(2) < 0));
      case WEEKDAY -> pushDay(Days.onWeekday(whole(0), whole(1), whole(2) < 0));
      case ADD_MONTHS -> pushDay(Days.addMonths(whole(0), whole(1)));
      case DAY_OF_MONTH -> pushDay(Days.inSameMonth(whole(0), whole(1)));
      case YEARLY_DAY -> pushDay(YearlyDays.in(whole(0), whole(1), whole(2), whole(3), whole(4)));
      case NEAREST_YEARLY_DAY ->
          pushDay(YearlyDays.nearest(whole(0), whole(1), whole(2), whole(3), today, whole(4) < 0));
      case YEAR_OF -> pushDay(Days.exists(whole(0)) ? Days.year(whole(0)) : Days.NONE);
      case MONTH_OF ->
          pushDay(Days.exists(whole(0)) ? Days.monthCount(whole(0)) % 12 + 1 : Days.NONE);
      case ADD_WORKDAYS -> pushDay(Days.addWorkdays(whole(0), whole(1)));
      case AMOUNT_BETWEEN -> misfit |= isBelow(amount, argument(0)) || isBelow(argument(1), amount);
      case LENGTH_BETWEEN ->
          misfit |= value().length() < argument(0) || value().length() > argument(1);
      case SOLE -> sole = true;
      default -> write(op);
    }
  }

  private int nearestDay(int month, int day, boolean past) {
    return month > 12 || day < 1 ? Days.NONE : YearlyDays.nearest(month, day, 0, 0, today, past);
  }

  /** Allows for rounding, so that "a dollar ten" is not over a limit of 1.1. */
  private static boolean isBelow(double number, double other) {
    return number < other - 4 * Math.ulp(other);
  }

  private void write(Op op) {
    if (op.pops() > 0) {
      amount = argument(0);
    }
    switch (op) {
      case NUMBER -> written.number(argument(0));
      case DIGITS -> written.digits(argument(0));
      case DATE -> {
        valueless |= !Days.exists(whole(0));
        written.date(valueless ? 0 : whole(0));
      }
      case TIME -> written.time(whole(0));
      case DURATION -> written.duration(argument(0), argument(1), argument(2));
      case MONEY -> written.money(argument(0), whole(1));
      case SPACE -> written.space();
      case JOIN -> written.join();
      case CLEAR -> written.clear();
      default -> throw new AssertionError(op);
    }
  }

  /** What the operation popped, counting from the deepest. */
  private double argument(int index) {
    return stack[depth + index];
  }

  private int whole(int index) {
    return (int) argument(index);
  }

  // A path goes on without a value, since a later check may yet show it to be no reading.
  private void push(double number) {
    boolean fits = Math.abs(number) < ValueWriter.TOO_LARGE;
    valueless |= !fits;
    stack[depth++] = fits ? number : 0;
  }

  private void pushDay(int day) {
    push(day == Days.NONE ? Double.NaN : day);
  }
}
