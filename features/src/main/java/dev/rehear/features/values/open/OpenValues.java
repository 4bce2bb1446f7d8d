package dev.rehear.features.values.open;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds the likely spans to a turn's values, once for each label of their tags. */
public final class OpenValues {
  private final Tags tags;
  private final OpenSpans spans;
  private final Evidence evidence;
  private final Words words;
  private final HeardValues heard;
  private final float faint;
  private final int mostLabels;
  private final @Nullable HeardValue[] values;
  private final Chars text = new Chars();

  public OpenValues(Tags tags, OpenSpans spans, Evidence evidence) {
    this.tags = tags;
    this.spans = spans;
    this.evidence = evidence;
    words = evidence.words();
    heard = evidence.values();
    faint = evidence.tuning().get(Constant.OPEN_FAINT_SPAN);
    mostLabels = IntStream.range(0, tags.size()).map(t -> tags.labels(t).length).max().orElse(0);
    values = new HeardValue[OpenSpans.CAPACITY * mostLabels];
  }

  /** Follows {@link OpenSpans#tag}. */
  public void find() {
    Arrays.fill(values, 0, spans.size() * mostLabels, null);
    int listedMentions = heard.mentions();
    for (int place = 0; place < spans.places(); place++) {
      OpenSpan span = spans.get(spans.placeSpan(place));
      int[] labels = tags.labels(span.tag());
      for (int i = 0; i < labels.length && span.probability() >= faint; i++) {
        int type = evidence.schema().label(labels[i]).type();
        add(spans.placeSpan(place) * mostLabels + i, type, place, listedMentions);
      }
    }
  }

  /** The value that a span gives to one of its tag's labels, or null if the span is too faint. */
  public @Nullable HeardValue get(int span, int labelOfTag) {
    return values[span * mostLabels + labelOfTag];
  }

  private void add(int index, int type, int place, int listedMentions) {
    int from = spans.placeFrom(place);
    int to = spans.placeTo(place);
    HeardValue value = values[index];
    boolean isNew = value == null;
    if (value == null) {
      value = listedAt(type, from, to, listedMentions);
      value = value == null ? OpenText.intern(evidence, type, from, to, text) : value;
      values[index] = value;
    }
    if (value != null && value.isOpen()) {
      mention(value, from, to);
      if (isNew) {
        mentionInUntagged(value, from, to - from);
      }
    }
  }

  /** A hypothesis that there was no time to tag still speaks for the values whose words it has. */
  private void mentionInUntagged(HeardValue value, int from, int length) {
    long start = words.hash(from);
    int at = next(start, words.limit(spans.reached() - 1));
    while (at + length <= words.size()) {
      boolean repeated = isRepeated(from, at, length);
      if (repeated) {
        mention(value, at, at + length);
      }
      at = next(start, repeated ? words.limit(words.hypothesis(at)) : at + 1);
    }
  }

  /** The first word from one on that has a hash, or else the end of the list. */
  private int next(long hash, int from) {
    int word = from;
    while (word < words.size() && words.hash(word) != hash) {
      word++;
    }
    return word;
  }

  private boolean isRepeated(int from, int at, int length) {
    boolean same = words.hypothesis(at) == words.hypothesis(at + length - 1);
    for (int i = 1; i < length && same; i++) {
      same = words.hash(from + i) == words.hash(at + i);
    }
    return same;
  }

  private void mention(HeardValue value, int from, int to) {
    int hypothesis = words.hypothesis(from);
    heard.mention(value, hypothesis, evidence.weight(hypothesis), from, to, 0);
  }

  /** A listed value wins over the same words left open. One that they only come near is a rival. */
  private @Nullable HeardValue listedAt(int type, int from, int to, int listedMentions) {
    for (int mention = 0; mention < listedMentions; mention++) {
      HeardValue value = heard.mentionValue(mention);
      if (heard.mentionFrom(mention) == from
          && heard.mentionTo(mention) == to
          && value.type() == type
          && value.distance() == 0) {
        return value;
      }
    }
    return null;
  }
}
