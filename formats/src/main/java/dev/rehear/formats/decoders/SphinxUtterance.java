package dev.rehear.formats.decoders;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.formats.io.TurnOrFault;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes one turn of what PocketSphinx's several files say of an utterance. */
final class SphinxUtterance {
  /** What a file adds. Of those that give the best hypothesis, the first has most to say. */
  enum Role {
    TIMED_WORDS,
    JSON,
    BEST,
    NBEST,
    LATTICE,
    TIMED_PHONES,
    PHONE_STRING;

    static Role of(SphinxFile.Kind kind, Turn turn) {
      return switch (kind) {
        case HYPSEG -> turn.phones().isEmpty() ? TIMED_WORDS : TIMED_PHONES;
        case HYP -> SphinxLines.arePhones(TextLine.split(text(turn))) ? PHONE_STRING : BEST;
        case NBEST -> NBEST;
        case LATTICE -> LATTICE;
        default -> JSON;
      };
    }
  }

  private SphinxUtterance() {}

  /** The turn that these records make together; there must be at least one. */
  static TurnOrFault merge(String id, EnumMap<Role, TurnOrFault> records) {
    Map<Role, Turn> turns = new EnumMap<>(Role.class);
    for (Map.Entry<Role, TurnOrFault> record : records.entrySet()) {
      if (record.getValue() instanceof TurnOrFault.Bad bad) {
        return new TurnOrFault.Bad(id, bad.fault());
      }
      turns.put(record.getKey(), ((TurnOrFault.Good) record.getValue()).turn());
    }
    Role leading = turns.keySet().iterator().next();
    TurnOrFault.Good first = (TurnOrFault.Good) Objects.requireNonNull(records.get(leading));
    Turn.Builder merged = first.turn().toBuilder().id(id);
    Turn lattice = turns.get(Role.LATTICE);
    Turn others = turns.getOrDefault(Role.NBEST, lattice);
    Turn phones = turns.get(Role.TIMED_PHONES);
    if (others != null && leading.compareTo(Role.NBEST) < 0) {
      merged.nbest(bestFirst(first.turn(), others.nbest()));
    }
    if (lattice != null) {
      merged.lattice(lattice.lattice());
    }
    if (phones != null) {
      merged.phones(phones.phones());
    }
    return new TurnOrFault.Good(merged.build(), first.file(), first.line());
  }

  /**
   * The decoder's own choice, which its n-best files leave out, and then the others. Its score has
   * another offset than theirs, so it takes that of its twin among them, or has none.
   */
  private static List<Hypothesis> bestFirst(Turn decoded, List<Hypothesis> others) {
    Hypothesis best = decoded.nbest().isEmpty() ? new Hypothesis("") : decoded.nbest().get(0);
    Hypothesis twin =
        others.stream()
            .filter(other -> other.text().equals(best.text()))
            .findFirst()
            .orElse(new Hypothesis(""));
    List<Hypothesis> list = new ArrayList<>();
    list.add(
        new Hypothesis(
            best.text(),
            twin.score(),
            best.confidence(),
            best.words().isEmpty() ? twin.words() : best.words()));
    others.stream().filter(other -> !other.text().equals(best.text())).forEach(list::add);
    return list;
  }

  private static String text(Turn turn) {
    return turn.nbest().isEmpty() ? "" : turn.nbest().get(0).text();
  }
}
