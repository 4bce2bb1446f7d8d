package dev.rehear.formats.turns;

import dev.rehear.WordGraph;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.TurnRecord;
import dev.rehear.formats.decoders.Slf;
import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnSource;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The turns of a JSON file. Each has its own parser, so a fault stays with its turn. */
public final class TurnLines implements TurnSource {
  private final NamedInput input;
  private final TurnTexts texts;

  public TurnLines(NamedInput input) {
    this.input = input;
    this.texts = new TurnTexts(input);
  }

  @Override
  public @Nullable TurnRecord next() throws IOException {
    TurnTexts.Text text = texts.next();
    if (text == null) {
      return null;
    }
    try {
      return text.location().record(TurnParser.turn(text.json(), text.location(), this::lattice));
    } catch (FormatException e) {
      return new TurnRecord.Bad(TurnParser.salvageId(text.bytes(), text.location()), e);
    }
  }

  private WordGraph lattice(String name) throws IOException {
    return Slf.graph(FileNames.sibling(input.path(), name));
  }
}
