package dev.rehear.features.turn;

import dev.rehear.features.store.MalformedModelException;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes interleaved conversations through one context. The others wait in a store, packed, so a run
 * of one conversation's turns costs nothing extra. Not thread-safe, though the store is.
 */
public final class Conversations {
  /** Each list is searched by itself, so this bounds a turn's time. */
  private static final int MOST_LISTS = 1_000;

  private final ConversationStore store;
  private final Context context = new Context();
  private final List<PackedValues> lists = new ArrayList<>();
  private long compiledBytes;

  /** The conversation in the context, if the store is to get it back. */
  private @Nullable String open;

  private boolean isNew;

  public Conversations() {
    this(new ConversationStore());
  }

  public Conversations(ConversationStore store) {
    this.store = store;
  }

  /**
   * The context of a conversation. A turn that names none has a fresh one.
   *
   * @param afresh whether to forget what came before under that name
   */
  public Context enter(@Nullable String dialogue, boolean afresh) {
    isNew = false;
    if (afresh || dialogue == null || !dialogue.equals(open)) {
      leave();
      restore(dialogue == null || afresh ? null : store.find(dialogue));
      open = dialogue;
    } else {
      context.notes().overflow(false); // A partial turn leaves its notes behind.
    }
    return context;
  }

  /**
   * The context of a conversation that its client carries.
   *
   * @param state what {@link #state} gave, or {@code ""}
   * @throws IllegalArgumentException if it is anything else
   */
  public Context resume(String state) {
    leave();
    try {
      restore(state.isEmpty() ? null : SavedContext.decode(state));
    } catch (MalformedModelException | IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "the 'state' is damaged; send the last result's as it came, or \"\" to start", e);
    }
    return context;
  }

  /** Whether nothing was remembered of the conversation that was last entered. */
  public boolean isNew() {
    return isNew;
  }

  /** Adds a list to the conversation; one that is past the limits makes the turn overflow. */
  public void add(String type, List<String> values) {
    add(PackedValues.of(type, values));
  }

  /** The conversation as text for {@link #resume}. */
  public String state() {
    return save().encode();
  }

  /** Gives the conversation back to the store, where other threads find it. */
  public void leave() {
    if (open != null) {
      store.save(open, save());
      open = null;
    }
  }

  /** Lets go of the conversation and its compiled lists, and tells the store nothing. */
  public void abandon() {
    open = null;
    restore(null);
  }

  /** Forgets the conversation. */
  public void end() {
    if (open != null) {
      store.forget(open);
      open = null;
    }
  }

  private void add(PackedValues list) {
    if (lists.size() == MOST_LISTS
        || compiledBytes + list.compiledBytes() > ConversationStore.MOST_LIST_BYTES) {
      context.notes().overflow(true);
      return;
    }
    context.lists().add(store.compile(list));
    lists.add(list);
    compiledBytes += list.compiledBytes();
  }

  private SavedContext save() {
    ModelOutput out = new ModelOutput();
    context.write(out);
    return new SavedContext(out.toByteArray(), List.copyOf(lists));
  }

  private void restore(@Nullable SavedContext saved) {
    lists.clear();
    compiledBytes = 0;
    isNew = saved == null;
    if (saved == null) {
      context.reset();
    } else {
      context.read(new ModelInput(saved.memory()));
      saved.lists().forEach(this::add);
    }
  }
}
