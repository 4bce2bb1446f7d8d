package dev.rehear.features.values.pattern;

import static dev.rehear.features.store.ModelInput.check;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.List;

/**
 * A compiled pattern: the places that a code's letters and figures may take. Signs such as a hyphen
 * are not heard, but written on the way from one place to the next.
 *
 * @param places the first of them is the start, and holds no character
 */
public record CodePattern(List<Place> places) {
  /** The target of a move that ends the code. */
  public static final int END = -1;

  /**
   * The place of one letter or figure.
   *
   * @param heard the characters that may stand here, as words have them
   * @param written each of those as the pattern has it
   */
  public record Place(String heard, String written, List<Move> moves) {
    /** Copies the moves. */
    public Place {
      moves = List.copyOf(moves);
    }
  }

  /** The way to the next place or the {@link #END}, and the signs before it. */
  public record Move(int target, String signs) {}

  /** Copies the places. */
  public CodePattern {
    places = List.copyOf(places);
  }

  /** Reads and checks what {@link #write} wrote. */
  public static CodePattern read(ModelInput in) {
    List<Place> places =
        in.readList(
            place ->
                new Place(
                    place.readString(),
                    place.readString(),
                    place.readList(move -> new Move(move.readInt(), move.readString()))));
    check(!places.isEmpty(), "a pattern has no start");
    for (Place place : places) {
      check(place.heard().length() == place.written().length(), "a pattern lacks a character");
      for (Move move : place.moves()) {
        check(move.target() >= END && move.target() < places.size(), "a pattern leads nowhere");
      }
    }
    return new CodePattern(places);
  }

  public void write(ModelOutput out) {
    out.writeList(places, CodePattern::write);
  }

  private static void write(Place place, ModelOutput out) {
    out.writeString(place.heard());
    out.writeString(place.written());
    out.writeList(
        place.moves(),
        (move, to) -> {
          to.writeInt(move.target());
          to.writeString(move.signs());
        });
  }
}
