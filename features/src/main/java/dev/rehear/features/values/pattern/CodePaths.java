package dev.rehear.features.values.pattern;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Chars;
import dev.rehear.features.values.pattern.CodePattern.Move;
import dev.rehear.features.values.pattern.CodePattern.Place;
import java.util.List;

/**
 * Paths through a pattern. A path is known by its last step, which holds one character and points
 * to the step before. Reusable.
 */
final class CodePaths {
  /** The path that has read nothing. */
  static final int EMPTY = 0;

  private List<Place> pattern = List.of();
  private int[] parents = new int[16];
  private int[] places = new int[16];

  /** Each step's character, by its index among those of its place. */
  private int[] characters = new int[16];

  private int size;

  void clear(CodePattern of) {
    pattern = of.places();
    size = EMPTY + 1;
  }

  /** The number of steps; those that {@link #extend} adds are numbered from here on. */
  int size() {
    return size;
  }

  int place(int path) {
    return places[path];
  }

  /** Extends the paths {@code from} (included) to {@code to} by a character, once to each place. */
  void extend(int from, int to, char heard) {
    int newest = size;
    for (int path = from; path < to; path++) {
      List<Move> moves = pattern.get(places[path]).moves();
      for (int i = 0; i < moves.size(); i++) {
        int target = moves.get(i).target();
        int character = target == CodePattern.END ? -1 : indexOf(pattern.get(target), heard);
        if (character >= 0 && !reaches(newest, target)) {
          add(path, target, character);
        }
      }
    }
  }

  /** Whether a path is a whole code. */
  boolean isWhole(int path) {
    return path != EMPTY && moveTo(path, CodePattern.END) >= 0;
  }

  /** Writes a whole code as its pattern has it. */
  void write(int path, Chars text) {
    writeUpTo(path, text);
    text.append(signs(path, CodePattern.END));
  }

  private void writeUpTo(int path, Chars text) {
    if (path != EMPTY) {
      writeUpTo(parents[path], text);
      text.append(signs(parents[path], places[path]));
      text.append(pattern.get(places[path]).written().charAt(characters[path]));
    }
  }

  private String signs(int path, int target) {
    return pattern.get(places[path]).moves().get(moveTo(path, target)).signs();
  }

  private int moveTo(int path, int target) {
    List<Move> moves = pattern.get(places[path]).moves();
    int move = moves.size() - 1;
    while (move >= 0 && moves.get(move).target() != target) {
      move--;
    }
    return move;
  }

  /** Callers say O for zero and recognizers write either, so the pattern decides which it is. */
  private static int indexOf(Place place, char heard) {
    int index = place.heard().indexOf(heard);
    return index >= 0 || (heard != 'o' && heard != '0')
        ? index
        : place.heard().indexOf(heard == 'o' ? '0' : 'o');
  }

  private boolean reaches(int from, int place) {
    for (int path = from; path < size; path++) {
      if (places[path] == place) {
        return true;
      }
    }
    return false;
  }

  private void add(int parent, int place, int character) {
    if (size == parents.length) {
      parents = Capacity.ensure(parents, size + 1);
      places = Capacity.ensure(places, parents.length);
      characters = Capacity.ensure(characters, parents.length);
    }
    parents[size] = parent;
    places[size] = place;
    characters[size++] = character;
  }
}
