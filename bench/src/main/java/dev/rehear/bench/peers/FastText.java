package dev.rehear.bench.peers;

import com.github.jfasttext.JFastText;
import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** fastText's own C++ code, through JFastText. */
public final class FastText implements GoalPeer {
  private static final String LABEL = "__label__";
  private static final int GOALS_A_HYPOTHESIS = 5;

  private final JFastText library = new JFastText();

  /** Reads the model that {@link #train} wrote. */
  public FastText(Path folder) {
    library.loadModel(folder.resolve("model.bin").toString());
  }

  /** Writes a model to a folder, given options as fastText's command takes them. */
  public static void train(List<Turn> turns, String options, Path folder) throws IOException {
    List<Example> examples = GoalPeer.examples(turns);
    Collections.shuffle(examples, new Random(1)); // fastText takes them in order
    Path input = write(examples, Files.createDirectories(folder).resolve("train.txt"));
    List<String> command = new ArrayList<>(List.of("supervised", "-input", input.toString()));
    command.addAll(List.of("-output", folder.resolve("model").toString()));
    command.addAll(List.of(("-thread 1 -verbose 0 -bucket 100000 " + options).split(" ", -1)));
    new JFastText().runCmd(command.toArray(String[]::new));
  }

  /** Writes every hypothesis of the turns to a file for {@link #classifyAll}. */
  public static Path writeHypotheses(List<Turn> turns, String anyGoal, Path file)
      throws IOException {
    List<Example> lines = new ArrayList<>();
    for (Turn turn : turns) {
      turn.nbest().forEach(h -> lines.add(new Example(GoalPeer.prompt(turn), h.text(), anyGoal)));
    }
    return write(lines, file);
  }

  /** Classifies a file's lines in one native call, so that JNI adds nothing to fastText's time. */
  public void classifyAll(Path hypotheses) {
    library.test(hypotheses.toString());
  }

  @Override
  public List<Map<String, Double>> classify(Turn turn) {
    return turn.nbest().stream().map(h -> classify(line(GoalPeer.prompt(turn), h.text()))).toList();
  }

  private Map<String, Double> classify(String line) {
    // The end of a line is a word to fastText, as it was in training.
    return library.predictProba(line + "\n", GOALS_A_HYPOTHESIS).stream()
        .collect(
            Collectors.toMap(p -> p.label.substring(LABEL.length()), p -> Math.exp(p.logProb)));
  }

  private static Path write(List<Example> examples, Path file) throws IOException {
    return Files.write(
        file,
        examples.stream().map(e -> LABEL + e.goal() + " " + line(e.prompt(), e.text())).toList());
  }

  /** fastText leaves case and punctuation to its user. */
  private static String line(String prompt, String text) {
    return (prompt.isEmpty() ? "" : "<" + prompt + "> ")
        + String.join(" ", Tokenizer.CURRENT.split(text));
  }
}
