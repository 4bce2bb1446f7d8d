package dev.rehear.core.format;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.store.SectionReader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Presents a body of format 1 as named sections. It has neither names nor lengths, so its parts
 * must be asked for in the order in which they lie. What it took for granted is filled in from the
 * tables here, whose values never change.
 */
final class FormatOne implements SectionReader {
  /** The parts that lie in the file, in order. Of the methods' parts, a file has only its own. */
  private static final List<String> STORED =
      List.of(
          """
          fingerprint provenance policy
          schema vocabulary listings grammars letter-confusions list-weights lattice-guide
          method top tree goals
          detectors roles value-confusions value-records beliefs shapes trigrams
          claim-columns claim-scorer frame-columns frame-scorer"""
              .split("\\s"));

  private static final String TOKENIZER = "spaces";

  private static final List<String> VALUE_SOURCES =
      List.of("listed", "run-time", "grammar", "misspelt", "network", "spelled");

  /** A constant that came later is here with the value at which it changes no turn of then. */
  private static final Map<String, Float> TUNING =
      Map.ofEntries(
          Map.entry("values.guessed-distance", 1f),
          Map.entry("values.plainer-by", 100f),
          Map.entry("values.first-name-distance", 0f),
          Map.entry("codes.distance", 0f),
          Map.entry("codes.ordinary-word", 0f),
          Map.entry("codes.unspelled-letter", 0f),
          Map.entry("misspelt.searches", 4f),
          Map.entry("misspelt.second-weight", 0.2f),
          Map.entry("misspelt.distance", 0.7f),
          Map.entry("misspelt.evidence", 4f),
          Map.entry("values.faint-hypothesis", 0f),
          Map.entry("near.least-hypotheses", 8f),
          Map.entry("near.hypotheses", 8f),
          Map.entry("near.reported", 5f),
          Map.entry("near.later-shortlist", 4f),
          Map.entry("near.word-shortlist", 3f),
          Map.entry("near.said-shortlist", 12f),
          Map.entry("near.seed-beam", 1_000_000f),
          Map.entry("near.settled", 1f),
          Map.entry("near.slack", 2f),
          Map.entry("near.regrouping", 0.2f),
          Map.entry("near.chance", 20f),
          Map.entry("joint.shortlist", 0f),
          Map.entry("joint.anchor-evidence", 0f),
          Map.entry("joint.outweighed", 0f),
          Map.entry("joint.leftover-evidence", 0f),
          Map.entry("joint.negligible", 0f),
          Map.entry("network.flattening", 0.45f),
          Map.entry("network.faint", 0.02f),
          Map.entry("claims.plausible", -4.5f),
          Map.entry("claims.most-plausible", 100_000f),
          Map.entry("claims.expected", -2.5f),
          Map.entry("claims.faint", 0.02f),
          Map.entry("open.hypotheses", 1f),
          Map.entry("open.work", 1f),
          Map.entry("open.faint-hypothesis", 1f),
          Map.entry("open.second-goal", 1f),
          Map.entry("open.faint-marking", 1f),
          Map.entry("open.faint-span", 1f),
          Map.entry("open.faint-set", 1f),
          Map.entry("guesses.probability", 0.04f),
          Map.entry("guesses.negligible", 6f),
          Map.entry("sets.hopeless", 5f),
          Map.entry("sets.second-value", 1.5f),
          Map.entry("goals.negligible", 5f),
          Map.entry("goals.second", 4f),
          Map.entry("pick.leaning", 3f),
          Map.entry("pick.break-even", 0.45f),
          Map.entry("pick.contender", 0.25f),
          Map.entry("pick.well-heard", 0f),
          Map.entry("clarify.contender", 0.4f),
          Map.entry("reject.new-words", 1f),
          Map.entry("accept.new-words", 1f),
          Map.entry("doubts.cue-weight", 1f),
          Map.entry("doubts.said-distance", 100f),
          Map.entry("doubts.spelled-distance", 100f),
          Map.entry("doubts.clear-weight", 1f),
          Map.entry("doubts.unknown-share", 1f),
          Map.entry("doubts.request-confidence", 1f),
          Map.entry("retry.spread", 0.03f),
          Map.entry("retry.unheard", 0.1f),
          Map.entry("retry.change", 0.001f),
          Map.entry("retry.plain-change", 0.05f),
          Map.entry("retry.said-again", 0.01f),
          Map.entry("refused.residue", 0.03f),
          Map.entry("trees.negligible", -6f),
          Map.entry("trees.role-share", 0.75f),
          Map.entry("tagger.faint", 0.004f),
          Map.entry("tagger.beam", Float.MAX_VALUE),
          Map.entry("tagger.word-model", 0.3f),
          Map.entry("tagger.unseen-bare", 0.02f));

  private final ModelInput body;

  private FormatOne(byte[] body) {
    this.body = new ModelInput(body, 1);
  }

  static <T> T read(byte[] body, Function<SectionReader, T> reader) {
    FormatOne sections = new FormatOne(body);
    T model = reader.apply(sections);
    ModelInput.check(sections.body.atEnd(), "bytes follow the last section");
    return model;
  }

  @Override
  public <T> Optional<T> find(String name, Function<ModelInput, T> reader) {
    if (STORED.contains(name)) {
      return Optional.of(reader.apply(body));
    }
    ModelOutput implied = new ModelOutput();
    switch (name) {
      case "tokenizer" -> implied.writeString(TOKENIZER);
      case "value-sources" -> implied.writeStrings(VALUE_SOURCES);
      case "tuning" -> implied.writeMap(TUNING, (value, out) -> out.writeFloat(value));
      default -> {
        return Optional.empty();
      }
    }
    return Optional.of(reader.apply(new ModelInput(implied.toByteArray())));
  }
}
