package dev.rehear.it.api;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A made-up hotel desk: its domain, its calls, and a model of each method trained on them. */
public final class Desk {
  static final LocalDate TODAY = LocalDate.of(2027, 1, 6);
  static final List<String> CITIES = List.of("paris", "berlin", "boston", "austin", "new york");
  static final List<String> FOODS = List.of("thai", "chinese", "indian", "greek", "french");
  static final List<String> PEOPLE = List.of("anna smith", "peter jones", "maria lopez", "tom wu");

  static final Domain DOMAIN =
      new Domain(
          Locale.UK,
          Map.of(
              "city", new Domain.Listed(CITIES, Map.of(), false),
              "food", new Domain.Listed(FOODS, Map.of("chinese", List.of("cantonese")), false),
              "person", new Domain.Listed(PEOPLE, Map.of(), true),
              "size", new Domain.Grammar("size", "public <s> = small {S} | [very] large {L};")),
          Map.of(
              "from", "city", "to", "city", "food", "food", "person", "person", "size", "size",
              "guests", "number"));

  /** A prompt, a goal with any concepts that have no value, and the words. */
  private static final List<String> SCRIPTS =
      """
      welcome|travel|a train from {from} to {to}
      welcome|travel|i want to go to {to} from {from}
      welcome|travel|a ticket to {to} please
      welcome|travel|i am leaving from {from}
      welcome|order|i would like {food} food
      welcome|order|bring me a {size} {food} meal
      welcome|cancel|cancel the {food} food
      welcome|cancel|please cancel my {food} meal
      welcome|book|a table for {guests} people
      welcome|call|call {person}
      welcome|call|put me through to {person} please
      welcome|ask phone|what is the phone number
      ask_food|order|{food} please
      ask_food|order|{food}
      check|yes|yes
      check|yes|yes that is right
      check|no|no
      check|no|no that is wrong
      welcome|none|
      check|none|hang on the dog is barking
      ask_food|none|where did you leave my keys
      """
          .lines()
          .toList();

  private static final Pattern GAP = Pattern.compile("\\{(\\w+)}");
  private static final List<String> NUMBERS = List.of("two", "three", "four", "five", "six");

  /** Each method, and last the default one with a forest. */
  private static final List<Settings> VARIANTS =
      Stream.concat(
              Settings.methods().stream().map(Settings.defaults()::withMethod),
              Stream.of(Settings.defaults().withOption("trees", "20")))
          .toList();

  private static List<Model> models;

  private Desk() {}

  /** Labelled turns, four to a conversation. */
  public static List<Turn> turns(int count, long seed) {
    Random random = new Random(seed);
    List<Turn> turns = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Turn said = say(pick(SCRIPTS, random).split("\\|", -1), random);
      turns.add(Ear.hear(said, random).dialogue("call-" + i / 4).today(TODAY).build());
    }
    return turns;
  }

  /** One model for each variant: trained here, or loaded from the folder {@code -Ddesk.models}. */
  public static synchronized List<Model> models() {
    if (models == null) {
      String saved = System.getProperty("desk.models");
      models =
          saved == null
              ? train(turns(900, 1))
              : IntStream.range(0, VARIANTS.size())
                  .mapToObj(i -> load(Path.of(saved, "model-" + i)))
                  .toList();
    }
    return models;
  }

  /** Saves the models in a folder, so that another JVM need not train them. */
  public static void main(String... folder) throws IOException {
    for (int i = 0; i < models().size(); i++) {
      models().get(i).save(Path.of(folder[0], "model-" + i));
    }
  }

  /** The model of the default method. */
  public static Model model() {
    String method = Settings.defaults().method();
    return models().get(Settings.methods().indexOf(method));
  }

  static List<Model> train(List<Turn> turns) {
    return new Trainer(DOMAIN, Settings.defaults()).train(turns, VARIANTS);
  }

  /** The model's file. */
  public static byte[] bytes(Model model) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      model.write(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  static <T> T pick(List<T> from, Random random) {
    return from.get(random.nextInt(from.size()));
  }

  private static Model load(Path file) {
    try {
      return Model.load(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Turn say(String[] script, Random random) {
    String[] meaning = script[1].split(" ");
    List<Concept> concepts = new ArrayList<>();
    if (meaning.length > 1) {
      concepts.add(new Concept(meaning[1]));
    }
    String text = GAP.matcher(script[2]).replaceAll(gap -> fill(gap.group(1), concepts, random));
    Frame prompt =
        script[0].equals("check")
            ? Frame.of("check", new Concept("food", pick(FOODS, random)))
            : Frame.of(script[0]);
    return Turn.builder()
        .prompt(prompt)
        .transcript(text)
        .reference(new Frame(meaning[0], concepts))
        .build();
  }

  /** Chooses a value for a concept, adds that to the meaning, and gives its words. */
  private static String fill(String name, List<Concept> meaning, Random random) {
    String words =
        switch (name) {
          case "food" -> pick(FOODS, random);
          case "person" -> pick(PEOPLE, random);
          case "guests" -> pick(NUMBERS, random);
          case "size" -> pick(List.of("small", "large"), random);
          default -> pick(CITIES, random);
        };
    if (meaning.stream().anyMatch(concept -> concept.value().equals(words))) {
      return fill(name, meaning, random);
    }
    String value =
        switch (name) {
          case "guests" -> Integer.toString(NUMBERS.indexOf(words) + 2);
          case "size" -> words.substring(0, 1).toUpperCase(Locale.ROOT);
          default -> words;
        };
    meaning.add(new Concept(name, value));
    return words;
  }
}
