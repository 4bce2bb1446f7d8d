package dev.rehear.features.values.grammar;

/**
 * What tags compile to: instructions that work on a stack of numbers and write a value. An
 * instruction is an int, with an operand above its operation. Days are counted from 1970-01-01.
 */
public enum Op {
  /** Pushes the operand. */
  PUSH(0, 0, 1),
  /** Pushes the variable that the operand numbers. */
  LOAD(1, 0, 1),
  /** Pops into that variable. */
  STORE(2, 1, 0),
  /** Writes the text that the operand numbers. */
  TEXT(3, 0, 0),
  /**
   * Notes how the grammar spells the word just read. These notes are the value if none is written.
   */
  SAID(4, 0, 0),
  /** Pushes the figure that was just read. */
  FIGURE(5, 0, 1),
  ADD(6, 2, 1),
  SUBTRACT(7, 2, 1),
  MULTIPLY(8, 2, 1),
  DIVIDE(9, 2, 1),
  /** The remainder, never negative. */
  MODULO(10, 2, 1),
  /** Ten times the first number, plus the second. */
  APPEND(11, 2, 1),
  DROP(12, 1, 0),
  /** Of a number and two bounds, keeps the number; outside them, this is no reading. */
  WITHIN(13, 3, 1),
  /** This is no reading unless the hypothesis ends here. */
  LAST(14, 0, 0),
  /** This reading takes up its words but has no value. */
  NOTHING(15, 0, 0),
  /** The words so far were only context. */
  BEGIN(16, 0, 0),
  /** The words from here on are only context. */
  END(17, 0, 0),
  TODAY(18, 0, 1),
  THIS_YEAR(19, 0, 1),
  /** The day of a year, month and day. */
  DAY(20, 3, 1),
  /** The same for a year of two figures and, fourth, a direction: 1 forward or -1 back. */
  SHORT_YEAR_DAY(21, 4, 1),
  /** The nearest day from today with a month (0 for any) and day, in a direction. */
  NEAREST_DAY(22, 3, 1),
  /** From a day, the nearest with a weekday (1 is Monday), in a direction. */
  WEEKDAY(23, 3, 1),
  /** A day, some months later. */
  ADD_MONTHS(24, 2, 1),
  NUMBER(25, 1, 0),
  /** Writes a number with no space before it. */
  DIGITS(26, 1, 0),
  DATE(27, 1, 0),
  /** Writes minutes after midnight. */
  TIME(28, 1, 0),
  /** Writes months, days and seconds. */
  DURATION(29, 3, 0),
  /** Writes an amount and a currency, whose code is a number in base 36. */
  MONEY(30, 2, 0),
  /** Starts a new part of the value. */
  SPACE(31, 0, 0),
  /** The next part follows with no space. */
  JOIN(32, 0, 0),
  /** Forgets what was written. */
  CLEAR(33, 0, 0),
  /** In the month of a day, the day with a number. */
  DAY_OF_MONTH(34, 2, 1),
  /** The day of a year, month, day, weekday and shift: see {@link YearlyDays#in}. */
  YEARLY_DAY(35, 5, 1),
  /** The nearest such day from today, of a month (0 for any), day, weekday, shift and direction. */
  NEAREST_YEARLY_DAY(36, 5, 1),
  YEAR_OF(37, 1, 1),
  MONTH_OF(38, 1, 1),
  /** A day, some days from Monday to Friday later. */
  ADD_WORKDAYS(39, 2, 1),
  /** Pushes the number, day or time of the value that ends where this path starts, if one does. */
  PREVIOUS(40, 0, 1),
  /** This is no reading unless the symbol just read was written with no space before it. */
  ATTACHED(41, 0, 0),
  /** This is no reading if a comma or a hesitation came before the symbol just read. */
  UNBROKEN(42, 0, 0),
  /** Writes the symbol just read, as the recognizer wrote it but in lower case. */
  WORD(43, 0, 0),
  /** Unless the last number or amount written lies between two bounds, the value is left out. */
  AMOUNT_BETWEEN(44, 2, 0),
  /** Unless the value has between so many and so many characters, it is left out. */
  LENGTH_BETWEEN(45, 2, 0),
  /** If this reading has a value, no less likely one of the same words is its rival. */
  SOLE(46, 0, 0);

  /** The number of variables: half for a user's rules, and half for the built-in types. */
  public static final int VARIABLES = 64;

  /** The largest operand; its negative is the smallest. */
  public static final int MAX_OPERAND = (1 << 23) - 1;

  private static final int CODE_BITS = 8;
  private static final int CODE_MASK = (1 << CODE_BITS) - 1;
  private static final Op[] BY_CODE = new Op[values().length];

  static {
    for (Op op : values()) {
      BY_CODE[op.code] = op;
    }
  }

  private final int code;
  private final int pops;
  private final int pushes;

  /** Model files hold the code, so it never changes. */
  Op(int code, int pops, int pushes) {
    this.code = code;
    this.pops = pops;
    this.pushes = pushes;
  }

  /** The operation of an instruction. */
  public static Op of(int instruction) {
    return BY_CODE[instruction & CODE_MASK];
  }

  /** The instruction for this operation and an operand. */
  public int with(int operand) {
    return (operand << CODE_BITS) | code;
  }

  public int pops() {
    return pops;
  }

  public int pushes() {
    return pushes;
  }

  static int operand(int instruction) {
    return instruction >> CODE_BITS;
  }

  static boolean exists(int instruction) {
    return (instruction & CODE_MASK) < BY_CODE.length;
  }
}
