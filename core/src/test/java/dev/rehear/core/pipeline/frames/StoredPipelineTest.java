package dev.rehear.core.pipeline.frames;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.Model;
import dev.rehear.ModelFormatException;
import dev.rehear.core.format.Contents;
import dev.rehear.core.format.Envelope;
import dev.rehear.core.format.StoredPolicy;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.SourceKind;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file describes its own pipeline, and a part that this version lacks is never passed over. */
class StoredPipelineTest {
  private final Lexicon lexicon = Diner.lexicon(Tuning.CURRENT.with(Constant.CLAIM_PLAUSIBLE, -6));
  private final byte[] file =
      Contents.of(
              Map.of(),
              new StoredPolicy(0.9, 0.3, Map.of(), Map.of()),
              lexicon,
              Diner.method(lexicon),
              null)
          .toBytes();

  @Test
  void theSourcesColumnsAndConstantsComeBack() throws IOException {
    Contents read = Contents.read(Envelope.open(new ByteArrayInputStream(file)));

    assertThat(read.lexicon().spec().sources()).containsExactly(SourceKind.LISTED);
    assertThat(read.lexicon().tuning().get(Constant.CLAIM_PLAUSIBLE)).isEqualTo(-6);
    assertThat(((FrameMethod) read.method()).frameColumns())
        .containsExactly(Column.JOINT_GOAL, Column.JOINT_SET);
  }

  @ParameterizedTest
  @ValueSource(strings = {"joint.goal", "listed", "claims.plausible", "cues"})
  void anUnknownColumnSourceConstantOrSectionIsTooNew(String name) throws IOException {
    Envelope envelope = Envelope.open(new ByteArrayInputStream(file));
    String later = name.toUpperCase(Locale.ROOT);
    byte[] body = new String(envelope.body(), ISO_8859_1).replace(name, later).getBytes(ISO_8859_1);

    assertThatThrownBy(
            () ->
                Model.load(new ByteArrayInputStream(new Envelope(envelope.format(), body).seal())))
        .isInstanceOf(ModelFormatException.class)
        .hasMessageContaining("too new")
        .hasMessageContaining(later);
  }
}
