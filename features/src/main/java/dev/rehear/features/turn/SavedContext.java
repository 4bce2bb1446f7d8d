package dev.rehear.features.turn;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.Base64;
import java.util.List;

/**
 * A conversation between two turns, in few bytes.
 *
 * @param memory what {@link Context#write} wrote
 * @param lists its run-time values
 */
@SuppressWarnings("ArrayRecordComponent")
record SavedContext(byte[] memory, List<PackedValues> lists) {
  /** Clients and logs keep this text, so a change to its layout needs a new number. */
  private static final int VERSION = 1;

  /** The objects around the bytes of a conversation, or of one of its lists. */
  private static final int OVERHEAD_BYTES = 200;

  /** Undoes {@link #encode}, or throws. */
  static SavedContext decode(String text) {
    ModelInput in = new ModelInput(Base64.getUrlDecoder().decode(text));
    in.readInt(VERSION, VERSION);
    SavedContext saved = new SavedContext(in.readBytes(), in.readList(PackedValues::read));
    ModelInput.check(in.atEnd(), "bytes follow the state");
    return saved;
  }

  /** Text that needs no escaping in JSON or in a URL. */
  String encode() {
    ModelOutput out = new ModelOutput();
    out.writeInt(VERSION);
    out.writeBytes(memory);
    out.writeList(lists, PackedValues::write);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(out.toByteArray());
  }

  /** About how much heap this takes. */
  long bytes() {
    long bytes = OVERHEAD_BYTES + (long) memory.length;
    for (PackedValues list : lists) {
      bytes += OVERHEAD_BYTES + list.bytes();
    }
    return bytes;
  }
}
