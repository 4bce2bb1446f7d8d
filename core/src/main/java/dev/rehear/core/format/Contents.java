package dev.rehear.core.format;

import dev.rehear.core.papers.goals.GoalMethod;
import dev.rehear.core.papers.trees.TopMethod;
import dev.rehear.core.papers.trees.TreeMethod;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.doubts.DoubtingMethod;
import dev.rehear.core.pipeline.frames.FrameMethod;
import dev.rehear.core.pipeline.hearing.HearingMethod;
import dev.rehear.core.pipeline.live.PartialModel;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.SectionReader;
import dev.rehear.features.store.SectionWriter;
import dev.rehear.features.store.UnknownPartException;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * All that a model file holds.
 *
 * @param fingerprint stands for the lexicon and all weights
 * @param provenance where the model came from
 * @param partials what it has learned about partial results; a model of format 1 has nothing
 */
public record Contents(
    String fingerprint,
    Map<String, String> provenance,
    StoredPolicy policy,
    Lexicon lexicon,
    Method method,
    @Nullable PartialModel partials) {
  /** The entry of the provenance that names the older format in which a model was trained. */
  public static final String UPGRADED_FROM = "upgraded from format";

  private static final String PARTIALS = "partials";

  /** Gathers the parts of a new model. */
  public static Contents of(
      Map<String, String> provenance,
      StoredPolicy policy,
      Lexicon lexicon,
      Method method,
      @Nullable PartialModel partials) {
    SectionWriter sections = new SectionWriter();
    lexicon.write(sections);
    writeWeights(sections, method, partials);
    byte[] bytes = sections.toByteArray();
    CRC32 high = new CRC32();
    CRC32C low = new CRC32C();
    high.update(bytes);
    low.update(bytes);
    String fingerprint = HexFormat.of().toHexDigits(high.getValue() << 32 | low.getValue());
    return new Contents(fingerprint, provenance, policy, lexicon, method, partials);
  }

  /**
   * Reads a model of any released format.
   *
   * @throws MalformedModelException if no writer would have made it
   * @throws UnknownPartException if it needs a later version
   */
  public static Contents read(Envelope envelope) {
    if (envelope.format() == 1) {
      return FormatOne.read(envelope.body(), Contents::read).upgradedFrom(1);
    }
    return FormatTwo.read(envelope.body(), Contents::read);
  }

  /** The whole file, in the newest format. */
  public byte[] toBytes() {
    SectionWriter sections = new SectionWriter();
    sections.write("fingerprint", out -> out.writeString(fingerprint));
    sections.write(
        "provenance", out -> out.writeMap(provenance, (value, o) -> o.writeString(value)));
    sections.write("policy", policy::write);
    lexicon.write(sections);
    sections.write("method", out -> out.writeString(method.kind()));
    writeWeights(sections, method, partials);
    return new Envelope(ModelInput.NEWEST_FORMAT, sections.toByteArray()).seal();
  }

  /** The same weights and fingerprint with another policy. */
  public Contents with(StoredPolicy other) {
    return new Contents(fingerprint, provenance, other, lexicon, method, partials);
  }

  private static Contents read(SectionReader sections) {
    String fingerprint = sections.read("fingerprint", ModelInput::readString);
    Map<String, String> provenance =
        sections.read("provenance", in -> in.readMap(ModelInput::readString));
    StoredPolicy policy = sections.read("policy", StoredPolicy::read);
    Lexicon lexicon = Lexicon.read(sections);
    return new Contents(
        fingerprint,
        provenance,
        policy,
        lexicon,
        HearingMethod.read(sections, DoubtingMethod.read(sections, readMethod(sections, lexicon))),
        sections.find(PARTIALS, PartialModel::read).orElse(null));
  }

  private static void writeWeights(
      SectionWriter sections, Method method, @Nullable PartialModel partials) {
    method.write(sections);
    if (partials != null) {
      sections.write(PARTIALS, partials::write);
    }
  }

  private static Method readMethod(SectionReader sections, Lexicon lexicon) {
    String kind = sections.read("method", ModelInput::readString);
    return switch (kind) {
      case FrameMethod.KIND -> FrameMethod.read(sections, lexicon);
      case TopMethod.KIND -> sections.read(kind, in -> TopMethod.read(in, lexicon));
      case TreeMethod.KIND -> sections.read(kind, in -> TreeMethod.read(in, lexicon));
      case GoalMethod.KIND -> sections.read(kind, in -> GoalMethod.read(in, lexicon));
      default -> throw new UnknownPartException("method", kind);
    };
  }

  private Contents upgradedFrom(int format) {
    Map<String, String> noted = new LinkedHashMap<>(provenance);
    noted.put(UPGRADED_FROM, Integer.toString(format));
    return new Contents(
        fingerprint, Collections.unmodifiableMap(noted), policy, lexicon, method, partials);
  }
}
