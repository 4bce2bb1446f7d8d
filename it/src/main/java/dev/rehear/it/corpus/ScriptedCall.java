package dev.rehear.it.corpus;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Turn;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Scripts one call: the system's prompts, and what the caller says and means in reply. */
final class ScriptedCall {
  private static final LocalDate FIRST_DAY = LocalDate.of(2026, 1, 1);
  private static final double SILENCE = 0.025;
  private static final double ASIDE = 0.04;
  private static final double CHECK = 0.25;
  private static final double MISHEARD = 0.45;

  /** A reason to call, and the concepts that the system asks for if the caller leaves them out. */
  private record Task(String goal, List<String> needs) {}

  private static final Task TABLE =
      new Task("book_table", List.of("city", "food", "guests", "date", "budget"));
  private static final Task ROOM =
      new Task("book_room", List.of("city", "date", "nights", "room", "budget"));
  private static final List<Task> TASKS =
      List.of(
          TABLE,
          TABLE,
          ROOM,
          ROOM,
          new Task("cancel_table", List.of("date")),
          new Task("cancel_room", List.of("city")),
          new Task("move", List.of()));

  private final Templates templates;
  private final Part part;
  private final String id;
  private final String speaker;
  private final Random random;
  private final LocalDate today;
  private final Wishes wishes;
  private final List<Turn> turns = new ArrayList<>();
  private final Set<String> said = new HashSet<>();

  ScriptedCall(Templates templates, Part part, String id, String speaker, Random random) {
    this.templates = templates;
    this.part = part;
    this.id = id;
    this.speaker = speaker;
    this.random = random;
    today = FIRST_DAY.plusDays(random.nextInt(365));
    wishes = new Wishes(random, today);
  }

  /** The call's turns, with references and transcripts but no recognizer output yet. */
  List<Turn> script() {
    Task task = TASKS.get(random.nextInt(TASKS.size()));
    answer(Frame.of("welcome"), task.goal(), task.goal(), "");
    for (String concept : task.needs()) {
      if (!said.contains(concept) && random.nextDouble() < 0.75) {
        answer(Frame.of("ask_" + concept), concept, "inform", "");
      }
      if (said.contains(concept) && random.nextDouble() < CHECK) {
        check(concept);
      }
    }
    if (task.goal().startsWith("book") && random.nextBoolean()) {
      answer(Frame.of("offer"), "question", "ask", "");
    }
    if (random.nextInt(3) == 0) {
      answer(Frame.of("anything_else"), "goodbye", "goodbye", "");
    }
    return turns;
  }

  private void check(String concept) {
    boolean misheard = random.nextDouble() < MISHEARD;
    String value = (misheard ? wishes.otherThan(concept) : wishes.of(concept)).value();
    Frame prompt = Frame.of("check", new Concept(concept, value));
    if (misheard) {
      answer(prompt, random.nextInt(3) == 0 ? "disagree" : "correct", "no", concept);
    } else {
      answer(prompt, random.nextInt(3) == 0 ? "repeat" : "agree", "yes", concept);
    }
  }

  /** Adds the caller's reply, after any turns in which the caller is silent or distracted. */
  private void answer(Frame prompt, String rule, String goal, String checked) {
    for (double luck = random.nextDouble(); luck < SILENCE + ASIDE; luck = random.nextDouble()) {
      add(prompt, luck < SILENCE ? "" : say("aside", "").text(), Frame.of(Frame.NONE));
    }
    Templates.Sentence sentence = say(rule, checked);
    sentence.concepts().forEach(concept -> said.add(concept.name()));
    add(prompt, sentence.text(), new Frame(goal, sentence.concepts()));
  }

  private Templates.Sentence say(String rule, String checked) {
    for (int tries = 0; tries < 1000; tries++) {
      Templates.Sentence sentence = templates.say(rule, wishes, checked, random);
      if (Part.of(sentence.text()) == part) {
        return sentence;
      }
    }
    throw new IllegalStateException("rule " + rule + " has no sentence for " + part);
  }

  private void add(Frame prompt, String transcript, Frame reference) {
    turns.add(
        Turn.builder()
            .id(id + "-" + (turns.size() + 1))
            .dialogue(id)
            .speaker(speaker)
            .today(today)
            .prompt(prompt)
            .transcript(transcript)
            .reference(reference)
            .build());
  }
}
