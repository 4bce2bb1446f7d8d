package dev.rehear.bench.data;

import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.bench.peers.EncoderClassifier;
import dev.rehear.bench.peers.FastText;
import dev.rehear.bench.peers.GoalPeer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;

/**
 * A corpus on which rehear meets the classifiers, with the settings that served each of them best
 * on a held-out fifth of its training turns.
 */
public enum Contest {
  DSTC2(Fixture.LIVE, "-wordNgrams 2 -lr 1 -epoch 10", 30),
  SNIPS(Fixture.SNIPS, "-wordNgrams 1 -lr 0.3 -epoch 100", 30),
  CLINC(Fixture.CLINC, "-wordNgrams 2 -lr 1 -epoch 100", 300),
  BANKING(Fixture.BANKING, "-wordNgrams 1 -lr 1 -epoch 100", 3);

  private final Fixture fixture;
  private final String fastTextOptions;
  private final double regressionCost;

  Contest(Fixture fixture, String fastTextOptions, double regressionCost) {
    this.fixture = fixture;
    this.fastTextOptions = "-dim 32 -minn 3 -maxn 5 " + fastTextOptions;
    this.regressionCost = regressionCost;
  }

  public Fixture fixture() {
    return fixture;
  }

  /** The held-out turns, without those of CLINC150 that are out of scope, which none trained on. */
  public List<Turn> turns() throws IOException {
    return fixture.dev().stream()
        .filter(turn -> this != CLINC || !goal(turn).equals(Frame.NONE))
        .toList();
  }

  /** fastText, trained on the same turns as rehear. */
  public FastText fastText() throws IOException {
    return new FastText(
        Places.ofPeer(
            this + " fasttext " + fastTextOptions,
            folder -> FastText.train(fixture.train(), fastTextOptions, folder)));
  }

  /** The held-out hypotheses in fastText's format. */
  public Path fastTextHypotheses() throws IOException {
    return Places.ofPeer(
        this + " hypotheses",
        file -> FastText.writeHypotheses(turns(), goal(fixture.train().get(0)), file));
  }

  /** The encoder's classifier, trained on the same turns as rehear. */
  public EncoderClassifier encoder() throws Exception {
    return new EncoderClassifier(
        Places.ofPeer(
            this + " encoder " + regressionCost,
            folder -> EncoderClassifier.train(fixture.train(), regressionCost, folder)));
  }

  /** fastText's goal for each held-out turn. */
  public List<String> goalsOfFastText() throws IOException {
    return goals("fasttext " + fastTextOptions, this::fastText);
  }

  /** The encoder's goal for each held-out turn. */
  public List<String> goalsOfEncoder() throws IOException {
    return goals("encoder " + regressionCost, this::encoder);
  }

  private List<String> goals(String name, Callable<GoalPeer> loader) throws IOException {
    Places.Maker maker =
        file -> {
          GoalPeer peer = loader.call();
          List<String> goals = new ArrayList<>();
          for (Turn turn : turns()) {
            goals.add(peer.goal(turn));
          }
          Files.write(file, goals);
        };
    return Files.readAllLines(Places.ofPeer(this + " goals of " + name, maker));
  }

  private static String goal(Turn turn) {
    return Objects.requireNonNull(turn.reference()).goal();
  }
}
