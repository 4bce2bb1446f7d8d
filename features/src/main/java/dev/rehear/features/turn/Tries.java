package dev.rehear.features.turn;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.TextCell;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * What all the tries at one question may have meant: frames over numbered claims, each with its
 * probability. It keeps the names behind its numbers, so it outlives a change of model. Allocates
 * only to grow.
 */
public final class Tries {
  /** The most frames that are kept: unlikely readings against the size of every conversation. */
  public static final int MOST_FRAMES = 24;

  private static final int USUAL_CLAIMS = 16;
  private static final int USUAL_CHARS = 128;

  /** The goal of the prompt before the first try. */
  private final TextCell question = new TextCell();

  private List<String> conceptNames = List.of();
  private List<String> goalNames = List.of();

  private long claims;
  private long open;
  private int[] concepts = new int[USUAL_CLAIMS];
  private int[] starts = new int[USUAL_CLAIMS];
  private int[] ends = new int[USUAL_CLAIMS];
  private float[] probabilities = new float[USUAL_CLAIMS];

  // All the values, one after another.
  private char[] chars = new char[USUAL_CHARS];
  private CharBuffer view = CharBuffer.wrap(chars);
  private int length;

  private int frames;
  private final int[] goals = new int[MOST_FRAMES];
  private final long[] members = new long[MOST_FRAMES];
  private final float[] confidences = new float[MOST_FRAMES];

  /** Empties it for frames and claims that are numbered as in these lists. */
  @SuppressWarnings("ReferenceEquality")
  public void begin(List<String> goalsByNumber, List<String> conceptsByNumber) {
    if (goalNames != goalsByNumber) { // spares the collector's write barrier
      goalNames = goalsByNumber;
    }
    if (conceptNames != conceptsByNumber) {
      conceptNames = conceptsByNumber;
    }
    clear();
  }

  /** Empties it for the question of a prompt with this goal. */
  void ask(CharSequence prompt) {
    question.set(prompt);
    clear();
  }

  /** Whether the first of the tries came after a prompt with this goal. */
  boolean answer(CharSequence prompt) {
    return CharSequence.compare(question.get(), prompt) == 0;
  }

  /** Keeps a claim under a number below 64. */
  public void putClaim(int claim, int concept, CharSequence value, float probability) {
    if (claim >= concepts.length || length + value.length() > chars.length) {
      grow(claim + 1, length + value.length());
    }
    claims |= 1L << claim;
    concepts[claim] = concept;
    starts[claim] = length;
    for (int i = 0; i < value.length(); i++) {
      chars[length++] = value.charAt(i);
    }
    ends[claim] = length;
    probabilities[claim] = probability;
  }

  /** Notes that a claim's value is the caller's own words. */
  public void markOpen(int claim) {
    open |= 1L << claim;
  }

  public boolean isOpen(int claim) {
    return (open >>> claim & 1) != 0;
  }

  /** Keeps a frame over claims that have been put, if there is room. */
  public void addFrame(int goal, long claimSet, float confidence) {
    if (frames < MOST_FRAMES) {
      goals[frames] = goal;
      members[frames] = claimSet;
      confidences[frames++] = confidence;
    }
  }

  /** One bit for each claim's number. */
  public long claims() {
    return claims;
  }

  public String name(int claim) {
    return conceptNames.get(concepts[claim]);
  }

  /** Valid until the next call. */
  public CharSequence value(int claim) {
    return view.limit(ends[claim]).position(starts[claim]);
  }

  public float probability(int claim) {
    return probabilities[claim];
  }

  public int frames() {
    return frames;
  }

  public String goal(int frame) {
    return goalNames.get(goals[frame]);
  }

  public long members(int frame) {
    return members[frame];
  }

  public float confidence(int frame) {
    return confidences[frame];
  }

  boolean hasAnyOf(Refusals refusals) {
    for (long rest = claims; rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      if (refusals.contains(name(claim), value(claim))) {
        return true;
      }
    }
    return false;
  }

  void write(ModelOutput out) {
    out.writeString(question.get().toString());
    out.writeLong(open);
    out.writeLong(claims);
    for (long rest = claims; rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      out.writeString(name(claim));
      out.writeString(value(claim).toString());
      out.writeFloat(probabilities[claim]);
    }
    out.writeInt(frames);
    for (int frame = 0; frame < frames; frame++) {
      out.writeString(goal(frame));
      out.writeLong(members[frame]);
      out.writeFloat(confidences[frame]);
    }
  }

  void read(ModelInput in) {
    begin(new ArrayList<>(), new ArrayList<>());
    question.set(in.readString());
    open = in.readLong();
    for (long rest = in.readLong(); rest != 0; rest &= rest - 1) {
      int concept = conceptNames.size();
      conceptNames.add(in.readString());
      putClaim(Long.numberOfTrailingZeros(rest), concept, in.readString(), readProbability(in));
    }
    for (int left = in.readInt(0, MOST_FRAMES); left > 0; left--) {
      goalNames.add(in.readString());
      addFrame(frames, in.readLong() & claims, readProbability(in));
    }
  }

  private void clear() {
    claims = 0;
    open = 0;
    length = 0;
    frames = 0;
  }

  private void grow(int claimCount, int charCount) {
    starts = Capacity.ensure(starts, claimCount);
    ends = Capacity.ensure(ends, claimCount);
    probabilities = Capacity.ensure(probabilities, claimCount);
    concepts = Capacity.ensure(concepts, claimCount);
    chars = Capacity.ensure(chars, charCount);
    view = CharBuffer.wrap(chars);
  }

  private static float readProbability(ModelInput in) {
    return Math.max(0, Math.min(1, in.readFloat()));
  }
}
