package dev.rehear.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rehear.features.store.MalformedModelException;
import dev.rehear.features.store.MalformedModelException.Fault;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.UnknownPartException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * Frames a model's body with a magic number, its format, a length and checksums. The header has a
 * checksum of its own, so that a changed byte there is not taken for a newer or a shorter file.
 */
@SuppressWarnings("ArrayRecordComponent")
public record Envelope(int format, byte[] body) {

  private static final byte[] MAGIC = "\u0089rehear\n".getBytes(ISO_8859_1);
  private static final int HEADER = MAGIC.length + 4 * Integer.BYTES;

  /** The whole file. */
  public byte[] seal() {
    ByteBuffer file = ByteBuffer.allocate(HEADER + body.length).order(ByteOrder.LITTLE_ENDIAN);
    file.put(MAGIC).putInt(format).putInt(body.length).putInt(checksum(body, body.length));
    return file.putInt(checksum(file.array(), file.position())).put(body).array();
  }

  /**
   * Reads a whole file.
   *
   * @throws MalformedModelException if it is no model, is cut short or fails a checksum
   * @throws UnknownPartException if its format is a later one
   */
  public static Envelope open(InputStream in) throws IOException {
    byte[] header = in.readNBytes(HEADER);
    int compared = Math.min(header.length, MAGIC.length);
    if (!Arrays.equals(header, 0, compared, MAGIC, 0, compared)) {
      throw new MalformedModelException(Fault.NOT_A_MODEL, "it does not start as one does");
    }
    if (header.length < HEADER) {
      throw new MalformedModelException(Fault.CUT_SHORT, "only " + header.length + " bytes");
    }
    ByteBuffer fields = ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN);
    int format = fields.position(MAGIC.length).getInt();
    int length = fields.getInt();
    int bodyChecksum = fields.getInt();
    ModelInput.check(
        fields.getInt() == checksum(header, HEADER - Integer.BYTES) && format >= 1 && length >= 0,
        "its header fails its checksum");
    if (format > ModelInput.NEWEST_FORMAT) {
      throw new UnknownPartException("format", Integer.toString(format));
    }
    byte[] body = in.readNBytes(length);
    if (body.length < length) {
      throw new MalformedModelException(
          Fault.CUT_SHORT, (HEADER + body.length) + " of " + ((long) HEADER + length) + " bytes");
    }
    ModelInput.check(checksum(body, length) == bodyChecksum, "it fails its checksum");
    ModelInput.check(in.read() < 0, "bytes follow its end");
    return new Envelope(format, body);
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32C checksum = new CRC32C();
    checksum.update(bytes, 0, length);
    return (int) checksum.getValue();
  }
}
