package dev.rehear.core.frames;

import dev.rehear.core.counts.ValueRecords;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.scoring.Rows;
import dev.rehear.core.turn.Evidence;
import dev.rehear.core.turn.Prompt;
import dev.rehear.features.values.HeardValue;
import java.util.List;

/** Whether the prompt mentioned each claim's value, and what that has meant in training. */
final class PromptColumns extends HeardColumns {
  static final List<String> NAMES = List.of("prompt.mentions", "prompt.reliability");

  private final Evidence evidence;
  private final ValueRecords records;

  PromptColumns(Claims claims, Evidence evidence, ValueRecords records) {
    super(claims, evidence.values());
    this.evidence = evidence;
    this.records = records;
  }

  @Override
  public List<String> names() {
    return NAMES;
  }

  @Override
  void put(Rows rows, int label, HeardValue value) {
    Prompt prompt = evidence.context().prompt();
    boolean mentioned = false;
    float reliability = 0;
    for (int i = 0; i < prompt.size(); i++) {
      if (prompt.key(i) == value.key()) {
        mentioned = true;
        reliability +=
            records.byMention().get(ValueRecords.mentionKey(label, evidence.promptConcept(i)));
      }
    }
    rows.put(mentioned).put(reliability);
  }
}
