package dev.rehear;

import dev.rehear.ModelFormatException.Kind;
import dev.rehear.core.engine.Kernels;
import dev.rehear.core.format.AtomicFile;
import dev.rehear.core.format.Contents;
import dev.rehear.core.format.Envelope;
import dev.rehear.core.format.StoredPolicy;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.live.LiveStages;
import dev.rehear.features.lexicon.Label;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.store.MalformedModelException;
import dev.rehear.features.store.UnknownPartException;
import dev.rehear.features.text.Words;
import dev.rehear.features.turn.ConversationStore;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A trained model. It is immutable: load it once and share it between threads. */
public final class Model {
  private final Contents contents;
  private final Schema schema;
  private final Policy policy;
  private final ActionChooser actions;

  private Model(Contents contents) {
    this.contents = contents;
    schema = contents.lexicon().schema();
    StoredPolicy stored = contents.policy();
    policy = new Policy(stored.accept(), stored.confirm(), stored.byGoal(), stored.byConcept());
    actions = actionsUnder(policy);
  }

  /**
   * Loads a model from a file.
   *
   * @throws ModelFormatException if it is cut short, damaged, too new or no model at all
   */
  public static Model load(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return load(in, file.toString());
    }
  }

  /**
   * Loads a model from a stream, which it reads to the end and leaves open.
   *
   * @throws ModelFormatException if it is cut short, damaged, too new or no model at all
   */
  public static Model load(InputStream in) throws IOException {
    return load(in, "the stream");
  }

  private static Model load(InputStream in, String source) throws IOException {
    try {
      return new Model(Contents.read(Envelope.open(in)));
    } catch (MalformedModelException e) {
      Kind kind =
          switch (e.fault()) {
            case NOT_A_MODEL -> Kind.NOT_A_MODEL;
            case CUT_SHORT -> Kind.CUT_SHORT;
            case DAMAGED -> Kind.DAMAGED;
          };
      throw new ModelFormatException(kind, source, String.valueOf(e.getMessage()));
    } catch (UnknownPartException e) {
      throw new ModelFormatException(Kind.TOO_NEW, source, String.valueOf(e.getMessage()));
    }
  }

  /** Says whether the Vector API kernels are on in this JVM and, if not, why. */
  public static String kernels() {
    return Kernels.best().describe();
  }

  /** Saves the model in one step: a crash or a full disk leaves an older file whole. */
  public void save(Path file) throws IOException {
    AtomicFile.write(file, contents.toBytes());
  }

  /** Writes the model to a stream, which it leaves open. */
  public void write(OutputStream out) throws IOException {
    out.write(contents.toBytes());
  }

  /** Makes a workspace for interpreting live turns. */
  public Interpreter newInterpreter() {
    return new Interpreter(
        this,
        new LiveStages(new Pipeline(contents.lexicon(), contents.method()), contents.partials()));
  }

  /** Makes a workspace for interpreting logged turns. */
  public Replay newReplay() {
    return new Replay(newInterpreter(), new ConversationStore());
  }

  /**
   * A model that shares these weights and fingerprint, and acts by another policy.
   *
   * @throws IllegalArgumentException if the policy names a goal or concept that the model lacks
   */
  public Model withPolicy(Policy policy) {
    requireKnown("goal", policy.acceptForGoals().keySet(), goals());
    requireKnown("concept", policy.acceptForConcepts().keySet(), concepts());
    return new Model(
        contents.with(
            new StoredPolicy(
                policy.accept(),
                policy.confirm(),
                policy.acceptForGoals(),
                policy.acceptForConcepts())));
  }

  /**
   * A model that shares these weights and knows more values.
   *
   * @throws IllegalArgumentException if a list is for a type that the model lacks
   */
  public Model withValues(ValueList... lists) {
    Lexicon lexicon = contents.lexicon();
    for (ValueList list : lists) {
      requireKnown("type", List.of(list.type()), types());
      lexicon = lexicon.plus(schema.types().indexOf(list.type()), list.values());
    }
    return new Model(
        Contents.of(
            provenance(), contents.policy(), lexicon, contents.method(), contents.partials()));
  }

  /** How confidences become actions. */
  public Policy policy() {
    return policy;
  }

  /** Sixteen hexadecimal digits that stand for the weights and values. Results carry it. */
  public String fingerprint() {
    return contents.fingerprint();
  }

  /** The name of the method that was trained. */
  public String method() {
    return provenance().getOrDefault("method", "");
  }

  /** Where the model came from: its data, its settings and the version that trained it. */
  public Map<String, String> provenance() {
    return contents.provenance();
  }

  /**
   * Whether it was trained in an older format, and so lacks what training has learned to do since.
   */
  public boolean isUpgraded() {
    return provenance().containsKey(Contents.UPGRADED_FROM);
  }

  /** The size of the file that {@link #save} writes. */
  public long sizeInBytes() {
    return contents.toBytes().length;
  }

  /** The goals that a result can have. */
  public List<String> goals() {
    return schema.goals().asList();
  }

  /** The names of the concepts that a result can have. */
  public List<String> concepts() {
    return schema.concepts().asList();
  }

  /** The names of the types. */
  public List<String> types() {
    return schema.types().asList();
  }

  /** The type whose values a concept takes, or empty if it takes none that are said. */
  public Optional<String> typeOf(String concept) {
    return labelsOf(concept).filter(Label::isSaid).map(l -> types().get(l.type())).findFirst();
  }

  /**
   * All the values that a concept can have, apart from a conversation's own; {@code ""} stands for
   * no value. It is empty if no list holds them all, as for a number.
   */
  public Optional<Set<String>> closedValues(String concept) {
    Set<String> values = new TreeSet<>();
    for (Label label : labelsOf(concept).toList()) {
      if (!label.isSaid()) {
        values.add(label.value());
        continue;
      }
      Listing listing = contents.lexicon().listing(label.type());
      if (listing == null || listing.open() || !isClosed(label.type())) {
        return Optional.empty();
      }
      values.addAll(listing.values());
    }
    return Optional.of(values);
  }

  /** Whether training saw a prompt with this goal. */
  public boolean knowsPrompt(String goal) {
    return schema.prompts().indexOf(goal) >= 0;
  }

  /** Whether the model knows a word, from training or as the start of a listed value. */
  public boolean knowsWord(CharSequence word) {
    Lexicon lexicon = contents.lexicon();
    Words words = lexicon.tokenizer().read(word);
    return IntStream.range(0, words.size())
        .mapToLong(words::hash)
        .allMatch(w -> lexicon.token(w) != Lexicon.UNKNOWN || lexicon.phrases().followers(w) != 0);
  }

  ActionChooser actions() {
    return actions;
  }

  ActionChooser actionsUnder(Policy other) {
    return new ActionChooser(other, schema, contents.lexicon().tuning());
  }

  private Stream<Label> labelsOf(String concept) {
    return IntStream.range(0, schema.labels())
        .mapToObj(schema::label)
        .filter(label -> label.concept().equals(concept));
  }

  /** Whether a type's list is its only source of values. */
  private boolean isClosed(int type) {
    return contents.lexicon().grammars().stream().noneMatch(grammar -> grammar.type() == type)
        && contents.lexicon().wording().patterns().stream().noneMatch(code -> code.type() == type);
  }

  private static void requireKnown(String kind, Collection<String> names, List<String> known) {
    for (String name : names) {
      if (!known.contains(name)) {
        throw new IllegalArgumentException(
            "the model has no " + kind + " named '" + name + "'; it has " + known);
      }
    }
  }
}
