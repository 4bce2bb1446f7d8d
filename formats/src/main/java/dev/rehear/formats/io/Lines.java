package dev.rehear.formats.io;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * A cursor over an input's lines, which end in LF, CRLF or CR, without byte-order marks. A line
 * past the limit is passed over without being held, and fails only when its content is asked for.
 */
public final class Lines {
  /** The most bytes that a line may have. */
  public static final int MAX_BYTES = 16 << 20;

  private static final int BLOCK = 1 << 16;

  /** Small, since a server makes a cursor for each reply. */
  private static final int FIRST_BLOCK = 1 << 11;

  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final NamedInput input;
  private byte[] buffer = new byte[FIRST_BLOCK];
  private int filled;
  private int start;
  private int end;
  private int next;
  private long number;
  private boolean afterCarriageReturn;
  private boolean tooLong;
  private boolean unfinished;
  private boolean exhausted;

  public Lines(NamedInput input) {
    this.input = input;
  }

  /** Moves to the next line, or returns false at the end. Reads no further than that line. */
  public boolean advance() throws IOException {
    boolean found = advanceByPiece();
    skipRestOfLine();
    return found;
  }

  /** Passes over the remaining pieces of a line that is past the limit. */
  public void skipRestOfLine() throws IOException {
    while (unfinished) {
      advanceByPiece();
    }
  }

  /** Like {@link #advance}, but a line past the limit comes in several pieces. */
  public boolean advanceByPiece() throws IOException {
    boolean resumed = unfinished;
    start = next;
    end = next;
    if (afterCarriageReturn && (end < filled || fill()) && buffer[end] == '\n') {
      start = ++end;
    }
    boolean terminated = scan();
    while (!terminated && end - start <= MAX_BYTES && fill()) {
      terminated = scan();
    }
    afterCarriageReturn = terminated && buffer[end] == '\r';
    next = terminated ? end + 1 : end;
    unfinished = !terminated && !exhausted;
    tooLong = resumed || end - start > MAX_BYTES;
    if (resumed) {
      return true;
    }
    if (!terminated && start == end) {
      return false;
    }
    number++;
    if (startsWith(0xef, 0xbb) && end - start >= 3 && buffer[start + 2] == (byte) 0xbf) {
      start += 3;
    } else if (number == 1 && (startsWith(0xff, 0xfe) || startsWith(0xfe, 0xff))) {
      throw error("this is UTF-16 text; save the file as UTF-8");
    }
    return true;
  }

  private boolean startsWith(int first, int second) {
    return end - start >= 2 && buffer[start] == (byte) first && buffer[start + 1] == (byte) second;
  }

  private boolean scan() {
    byte[] bytes = buffer;
    int limit = filled;
    int from = end;
    while (from <= limit - Long.BYTES && !hasControl((long) EIGHT_BYTES.get(bytes, from))) {
      from += Long.BYTES;
    }
    for (int i = from; i < limit; i++) {
      if (bytes[i] == '\n' || bytes[i] == '\r') {
        end = i;
        return true;
      }
    }
    end = limit;
    return false;
  }

  /** Whether any of eight bytes is at most CR, which few are in a line of JSON. */
  private static boolean hasControl(long bytes) {
    return ((bytes - 0x0e0e0e0e0e0e0e0eL) & ~bytes & 0x8080808080808080L) != 0;
  }

  private boolean fill() throws IOException {
    if (exhausted) {
      return false;
    }
    boolean wasFull = filled == buffer.length;
    if (start > 0) {
      System.arraycopy(buffer, start, buffer, 0, filled - start);
      filled -= start;
      end -= start;
      start = 0;
    }
    if (wasFull && buffer.length < BLOCK) {
      buffer = Arrays.copyOf(buffer, BLOCK);
    } else if (filled == buffer.length) {
      buffer = Arrays.copyOf(buffer, filled >= MAX_BYTES / 2 ? MAX_BYTES + BLOCK : 2 * filled);
    }
    int count = input.read(buffer, filled, Math.min(BLOCK, buffer.length - filled));
    exhausted = count < 0;
    filled += Math.max(count, 0);
    return !exhausted;
  }

  /** The current line's number, from 1. */
  public long number() {
    return number;
  }

  /** Whether the current line holds nothing but white space. */
  public boolean isBlank() {
    for (int i = start; i < end; i++) {
      if (buffer[i] != ' ' && buffer[i] != '\t') {
        return false;
      }
    }
    return !tooLong;
  }

  /** Whether the current line is past the limit, so that asking for its content fails. */
  public boolean isTooLong() {
    return tooLong;
  }

  /** The current line's bytes, valid until the cursor moves. */
  public ByteBuffer bytes() throws InputException {
    if (tooLong) {
      throw error("the line is longer than the limit of 16 MB");
    }
    return piece();
  }

  /** The bytes of the current line or piece, valid until the cursor moves. */
  public ByteBuffer piece() {
    return ByteBuffer.wrap(buffer, start, end - start);
  }

  /** Whether the current piece is the last of its line. */
  public boolean endsLine() {
    return !unfinished;
  }

  /** Whether the input is known to go on, so that moving the cursor would not wait for long. */
  public boolean hasMoreReady() {
    int lineFeed = afterCarriageReturn ? 1 : 0;
    return next + lineFeed < filled || !input.mayWait();
  }

  /** The current line. */
  public String text() throws InputException {
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(bytes()).toString();
    } catch (CharacterCodingException e) {
      throw error(Messages.NOT_UTF_8);
    }
  }

  /** A fault on the current line. */
  public InputException error(String cause) {
    return new InputException(input.name(), number, cause);
  }
}
