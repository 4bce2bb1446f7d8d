package dev.rehear.bench;

import static dev.rehear.bench.data.Fixture.LIVE;
import static java.util.Objects.requireNonNull;

import dev.rehear.Frame;
import dev.rehear.Replay;
import dev.rehear.Turn;
import dev.rehear.bench.data.Contest;
import dev.rehear.bench.data.Trigrams;
import dev.rehear.bench.peers.KeySet;
import dev.rehear.bench.peers.OpenNlpTrainer;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.LongPredicate;

/** The parts of the suite that set rehear beside other libraries. */
final class PeerTables {
  private static final int KEYS = 1_000_000;

  private PeerTables() {}

  private record Entry(String system, List<Frame> frames, Cost cost) {
    /** The percentage of turns in which some part of the frame is right. */
    String share(List<Turn> turns, Function<Frame, Object> part) {
      int right = 0;
      for (int i = 0; i < turns.size(); i++) {
        Frame reference = requireNonNull(turns.get(i).reference());
        right += part.apply(reference).equals(part.apply(frames.get(i))) ? 1 : 0;
      }
      return String.format(Locale.ROOT, "%.1f", 100.0 * right / turns.size());
    }

    boolean hasConcepts() {
      return frames.stream().anyMatch(frame -> !frame.concepts().isEmpty());
    }
  }

  /** Each system's goals and time on each corpus. Only rehear and OpenNLP also find values. */
  static String classifiers(Harness harness) throws Exception {
    StringBuilder table =
        Ratios.head(2, "corpus", "system", "goals right", "frames right", "takes", "× rehear");
    for (Contest contest : Contest.values()) {
      List<Turn> turns = contest.turns();
      Replay replay = contest.fixture().model().newReplay();
      List<Entry> entries = new ArrayList<>();
      entries.add(
          new Entry(
              "rehear",
              turns.stream().map(turn -> replay.interpret(turn).toFrame()).toList(),
              harness.cost(Job.of(Work.LIST, contest.fixture()))));
      entries.add(
          new Entry(
              "fastText",
              bare(contest.goalsOfFastText()),
              harness.cost(Job.of(Work.FAST_TEXT, contest)).per(turns.size())));
      if (contest == Contest.DSTC2) {
        for (OpenNlpTrainer settings : OpenNlpTrainer.values()) {
          entries.add(
              new Entry(
                  "OpenNLP, " + settings.name().toLowerCase(Locale.ROOT),
                  turns.stream().map(LIVE.openNlp(settings)::interpret).toList(),
                  harness.cost(Job.of(Work.OPEN_NLP, settings))));
        }
      }
      entries.add(
          new Entry(
              "MiniLM",
              bare(contest.goalsOfEncoder()),
              harness.cost(Job.of(Work.ENCODER, contest))));
      for (Entry entry : entries) {
        table.append(
            Ratios.line(
                entry.system().equals("rehear") ? contest.fixture().title() : "",
                entry.system(),
                entry.share(turns, Frame::goal),
                contest == Contest.DSTC2 && entry.hasConcepts() ? entry.share(turns, f -> f) : "",
                entry.cost().time(),
                entry.cost().over(entries.get(0).cost())));
      }
    }
    return table.toString();
  }

  /** The parts that a general library could stand in for. */
  static String parts(Harness harness) throws Exception {
    Ratios table = new Ratios();
    Cost mlp = harness.cost(Job.of(Work.MLP, "rehear"));
    table.faster("MLP", mlp, "ONNX Runtime", harness.cost(Job.of(Work.MLP, "onnx")));
    Cost forest = harness.cost(Job.of(Work.FOREST, "rehear"));
    table.faster("forest", forest, "CatBoost", harness.cost(Job.of(Work.FOREST, "catboost")));
    table.faster("forest", forest, "ONNX Runtime", harness.cost(Job.of(Work.FOREST, "onnx")));
    table.faster("forest", forest, "XGBoost4J", harness.cost(Job.of(Work.FOREST, "xgboost")));
    Cost ours = lookUp(harness, KeySet.REHEAR);
    for (KeySet peer : List.of(KeySet.FASTUTIL, KeySet.ECLIPSE_COLLECTIONS, KeySet.SUX4J)) {
      String work = "a trigram, " + size(KeySet.REHEAR);
      table.faster(work, ours, peer.title() + ", " + size(peer), lookUp(harness, peer));
    }
    return table.toString();
  }

  static double bytesPerKey(KeySet library) throws Exception {
    library.of(Trigrams.keys(100)); // so that what its classes keep is not counted
    long before = HotSpot.liveBytes();
    LongPredicate set = library.of(Trigrams.keys(KEYS));
    try {
      return (HotSpot.liveBytes() - before) / (double) KEYS;
    } finally {
      Reference.reachabilityFence(set);
    }
  }

  private static List<Frame> bare(List<String> goals) {
    return goals.stream().map(Frame::of).toList();
  }

  private static String size(KeySet library) throws Exception {
    return Cost.figure(bytesPerKey(library)) + " B a key";
  }

  private static Cost lookUp(Harness harness, KeySet library) throws Exception {
    return harness.cost(Job.of(Work.TRIGRAMS, library + " " + KEYS)).per(Work.LOOK_UPS);
  }
}
