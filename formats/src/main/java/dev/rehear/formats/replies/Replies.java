package dev.rehear.formats.replies;

import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnOrFault;
import dev.rehear.formats.io.TurnSource;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The turns in a file or stream of one recognizer's replies. */
public final class Replies implements TurnSource {
  /** How one kind of document is found and read. */
  interface Syntax {
    Documents.Boundary boundary();

    /** Adds what the document says, or its fault, to the turns. */
    void read(Documents.Document document, TurnAssembler heard) throws IOException;

    /** Adds what was held back, now that no more of its recognition can follow. */
    default void finish(TurnAssembler heard) throws IOException {}
  }

  private final Documents documents;
  private final TurnAssembler heard;
  private final Syntax syntax;
  private boolean ended;

  /** Reads the format of this name, and passes interim results on if {@code partial}. */
  public Replies(NamedInput input, String format, boolean partial) {
    documents = new Documents(input);
    heard = new TurnAssembler(input, format, partial);
    syntax =
        switch (format) {
          case "vosk" -> new Vosk();
          case "google" -> new Google();
          case "azure" -> new Azure();
          case "amazon" -> new Amazon();
          case "lex" -> new Lex();
          case "deepgram" -> new Deepgram();
          case "whisper" -> new Whisper();
          case "watson" -> new Watson();
          case "riva" -> new Riva();
          case "nlsml" -> new NlsmlReplies();
          default -> throw new IllegalArgumentException(format + " has a reader of its own");
        };
  }

  @Override
  public @Nullable TurnOrFault next() throws IOException {
    while (!ended && !heard.finished().isReady()) {
      Documents.Document document = documents.next(syntax.boundary());
      if (document == null) {
        ended = true;
        syntax.finish(heard);
        heard.endInput();
      } else {
        syntax.read(document, heard);
      }
    }
    return heard.finished().take();
  }
}
