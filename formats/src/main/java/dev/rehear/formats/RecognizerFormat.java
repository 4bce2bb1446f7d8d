package dev.rehear.formats;

import dev.rehear.Turn;
import dev.rehear.formats.decoders.Kaldi;
import dev.rehear.formats.decoders.PocketSphinx;
import dev.rehear.formats.decoders.Slf;
import dev.rehear.formats.io.Folder;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnSource;
import dev.rehear.formats.replies.Replies;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A recognizer whose own output can be read as turns. */
public enum RecognizerFormat {
  /** Vosk's results, with or without alternatives. */
  VOSK,
  /** Kaldi's n-best lists with their costs, and its text lattices. */
  KALDI,
  /** PocketSphinx's hyp, n-best, hypseg, allphone and JSON files. */
  POCKETSPHINX,
  /** HTK Standard Lattice Format. */
  SLF,
  /** Google Cloud Speech-to-Text, v1 and v2. */
  GOOGLE,
  /** Azure AI Speech, short-audio, SDK, fast and batch results. */
  AZURE,
  /** Amazon Transcribe, batch and streaming. */
  AMAZON,
  /** Deepgram, recorded and streaming. */
  DEEPGRAM,
  /** Whisper, faster-whisper, whisper.cpp and OpenAI's transcription API. */
  WHISPER,
  /** The NLSML of MRCP servers. */
  NLSML,
  /** The transcriptions in the event that Amazon Lex V2 gives a Lambda function. */
  LEX,
  /** IBM Watson Speech to Text, over HTTP and WebSocket. */
  WATSON,
  /** NVIDIA Riva, offline and streaming. */
  RIVA;

  /**
   * The format of this name, such as {@code vosk}.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static RecognizerFormat named(String name) {
    List<String> names = Arrays.stream(values()).map(RecognizerFormat::toString).toList();
    int index = names.indexOf(name.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new IllegalArgumentException(Messages.unknown("format", name, names));
    }
    return values()[index];
  }

  /** Opens a file, or every file of this format in a folder, with the default options. */
  public TurnReader open(Path source) throws IOException {
    return open(source, RecognizerOptions.defaults());
  }

  /** Opens a file, or every file of this format in a folder, in the order of their names. */
  public TurnReader open(Path source, RecognizerOptions options) throws IOException {
    return open(List.of(source), options);
  }

  /**
   * Opens several files or folders together. Kaldi and PocketSphinx spread an utterance over
   * several files, and whatever has the same id in these becomes one turn.
   */
  public TurnReader open(List<Path> sources, RecognizerOptions options) throws IOException {
    return FormatException.from(() -> together(sources, options));
  }

  private TurnReader together(List<Path> sources, RecognizerOptions options) throws IOException {
    if (sources.size() == 1 && isReadAsStream(sources.get(0))) {
      return reader(NamedInput.open(sources.get(0)), options);
    }
    List<Path> files = new ArrayList<>();
    for (Path source : sources) {
      files.addAll(files(source));
    }
    return new TurnReader(
        switch (this) {
          case KALDI -> Kaldi.turns(files, options.forDecoders());
          case POCKETSPHINX -> PocketSphinx.turns(files, options.forDecoders());
          default -> new Folder(files, file -> source(file, options));
        },
        null);
  }

  /** Reads replies as they arrive. Messages call the stream {@code name}. */
  public TurnReader open(InputStream stream, String name, RecognizerOptions options) {
    return reader(NamedInput.of(stream, name), options);
  }

  /**
   * Reads the turns of a reply that is in memory, with interim results as partial turns. No file is
   * opened, so the bytes may come from anyone.
   *
   * @param name what messages call the bytes
   * @throws FormatException at the first bad record
   */
  public List<Turn> parse(byte[] reply, int offset, int length, String name) throws IOException {
    RecognizerOptions options = RecognizerOptions.defaults().withPartial(true);
    return open(new ByteArrayInputStream(reply, offset, length), name, options).all();
  }

  private boolean isReadAsStream(Path source) {
    return !Files.isDirectory(source) && !(joinsFiles() && Files.isRegularFile(source));
  }

  /** Whether files are first opened to tell their kinds, and then again to be joined. */
  private boolean joinsFiles() {
    return this == KALDI || this == POCKETSPHINX;
  }

  private List<Path> files(Path source) throws IOException {
    if (Files.isDirectory(source)) {
      return Folder.files(source, this::takes);
    }
    if (Files.notExists(source)) {
      throw new FormatException(source.toString(), "there is no such file");
    }
    if (joinsFiles() && Files.exists(source) && !Files.isRegularFile(source)) {
      throw new FormatException(
          source.toString(), "a pipe cannot be joined to other files; give it alone, or save it");
    }
    return List.of(source);
  }

  private TurnReader reader(NamedInput input, RecognizerOptions options) {
    return new TurnReader(source(input, options), input);
  }

  private TurnSource source(NamedInput input, RecognizerOptions options) {
    return switch (this) {
      case KALDI -> Kaldi.turns(input, options.forDecoders());
      case POCKETSPHINX -> PocketSphinx.turns(input, options.forDecoders());
      case SLF -> Slf.turns(input, options.forDecoders());
      default -> new Replies(input, toString(), options.partial());
    };
  }

  /** Whether a file in a folder, named here in lower case and without {@code .gz}, is read. */
  private boolean takes(String name) {
    return switch (this) {
      case KALDI, POCKETSPHINX -> !name.matches(".*\\.(wav|raw|flac|mfc|log|ctl|fileids|scp)");
      case SLF -> name.matches(".*\\.(slf|lat|htk)");
      case NLSML -> name.matches(".*\\.(xml|nlsml)");
      default -> name.matches(".*\\.(json|jsonl|ndjson)");
    };
  }

  /** The name that commands know this format by. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
