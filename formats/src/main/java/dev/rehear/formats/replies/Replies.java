package dev.rehear.formats.replies;

import dev.rehear.formats.RecognizerFormat;
import dev.rehear.formats.TurnRecord;
import dev.rehear.formats.io.NamedInput;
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
  }

  private final Documents documents;
  private final TurnAssembler heard;
  private final Syntax syntax;
  private boolean ended;

  /** Reads a format whose replies are JSON or XML documents. */
  public Replies(NamedInput input, RecognizerFormat format) {
    documents = new Documents(input);
    heard = new TurnAssembler(input, format.toString());
    syntax =
        switch (format) {
          case VOSK -> new Vosk();
          case GOOGLE -> new Google();
          case AZURE -> new Azure();
          case AMAZON -> new Amazon();
          case DEEPGRAM -> new Deepgram();
          case WHISPER -> new Whisper();
          case NLSML -> new NlsmlReplies();
          default -> throw new IllegalArgumentException(format + " has a reader of its own");
        };
  }

  @Override
  public @Nullable TurnRecord next() throws IOException {
    while (!ended && !heard.isReady()) {
      Documents.Document document = documents.next(syntax.boundary());
      if (document == null) {
        ended = true;
        heard.endInput();
      } else {
        syntax.read(document, heard);
      }
    }
    return heard.take();
  }
}
