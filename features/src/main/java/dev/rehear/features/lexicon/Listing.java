package dev.rehear.features.lexicon;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.near.NearIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The values of one listed type, each under every phrase that says it. */
public final class Listing {
  private final int type;
  private final boolean spelled;
  private final boolean open;
  private final List<String> phrases;
  private final List<String> values;
  private final NearIndex index;

  /** Takes each phrase with the value that it says. */
  public Listing(
      Tokenizer tokenizer,
      int type,
      boolean spelled,
      boolean open,
      List<String> phrases,
      List<String> values) {
    this.type = type;
    this.spelled = spelled;
    this.open = open;
    this.phrases = List.copyOf(phrases);
    this.values = List.copyOf(values);
    index = NearIndex.of(tokenizer, this.phrases, this.values, spelled);
  }

  static Listing read(ModelInput in, Tokenizer tokenizer, int types) {
    int type = in.readInt(0, types - 1);
    boolean spelled = in.readBoolean();
    boolean open = in.format() > 1 && in.readBoolean();
    List<String> phrases = in.readStrings();
    List<String> values = in.readStrings();
    ModelInput.check(phrases.size() == values.size(), "a phrase has no value");
    // Most values are their own phrases, and one string will do for both.
    List<String> shared = new ArrayList<>(values);
    for (int i = 0; i < shared.size(); i++) {
      if (shared.get(i).equals(phrases.get(i))) {
        shared.set(i, phrases.get(i));
      }
    }
    return new Listing(tokenizer, type, spelled, open, phrases, shared);
  }

  void write(ModelOutput out) {
    out.writeInt(type);
    out.writeBoolean(spelled);
    out.writeBoolean(open);
    out.writeStrings(phrases);
    out.writeStrings(values);
  }

  Listing plus(Tokenizer tokenizer, List<String> more) {
    return new Listing(
        tokenizer,
        type,
        spelled,
        open,
        Stream.concat(phrases.stream(), more.stream()).toList(),
        Stream.concat(values.stream(), more.stream()).toList());
  }

  public int type() {
    return type;
  }

  public boolean spelled() {
    return spelled;
  }

  /** Whether any other words may be a value of the type as well. */
  public boolean open() {
    return open;
  }

  public List<String> phrases() {
    return phrases;
  }

  /** The value of each phrase. */
  public List<String> values() {
    return values;
  }

  public NearIndex index() {
    return index;
  }
}
