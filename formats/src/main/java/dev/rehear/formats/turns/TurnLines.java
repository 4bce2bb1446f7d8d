package dev.rehear.formats.turns;

import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnOrFault;
import dev.rehear.formats.io.TurnSource;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The turns of a JSON file. Each has its own parser, so a fault stays with its turn. */
public final class TurnLines implements TurnSource {
  private final TurnTexts texts;
  private final TurnParser.Lattices lattices;

  public TurnLines(NamedInput input, TurnParser.Lattices lattices) {
    this.texts = new TurnTexts(input);
    this.lattices = lattices;
  }

  @Override
  public @Nullable TurnOrFault next() throws IOException {
    TurnTexts.Text text = texts.next();
    if (text == null) {
      return null;
    }
    try {
      return text.location().record(TurnParser.turn(text.json(), text.location(), lattices));
    } catch (InputException e) {
      return new TurnOrFault.Bad(TurnParser.salvageId(text.bytes(), text.location()), e);
    }
  }
}
