package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.counts.ValueRecords;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.turn.Prompt;
import dev.rehear.features.values.HeardValue;

/** Whether the prompt mentioned each claim's value, and what that has meant in training. */
final class PromptColumns extends HeardColumns {

  private final Evidence evidence;
  private final ValueRecords records;

  PromptColumns(ClaimStage stage) {
    super(stage);
    evidence = stage.evidence();
    records = stage.models().records();
  }

  @Override
  void put(FeatureTable table, int label, HeardValue value) {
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
    table.put(Column.PROMPT_MENTIONS, mentioned).put(Column.PROMPT_RELIABILITY, reliability);
  }
}
