package dev.rehear.it.corpus;

import static java.util.Objects.requireNonNull;

import dev.rehear.Turn;
import dev.rehear.it.ProcessRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Debian's PocketSphinx with a language model of the demo's domain, run as a process. */
final class PocketSphinxProcess {
  static final Path MODELS = Path.of("/usr/share/pocketsphinx/model/en-us");

  private static final String PHONES =
      """
      <s> </s> SIL AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH T
      TH UH UW V W Y Z ZH""";

  /** Both passes score every senone of every frame, so that their scores can be compared. */
  private static final String DECODER =
      "pocketsphinx_batch -hmm "
          + MODELS.resolve("en-us")
          + " -ctl ids -cepdir . -cepext .wav -adcin yes -adchdr 44"
          + " -compallsen yes -remove_silence no";

  private final Path languageModel;
  private final Path dictionary;
  private final Path phoneLoop;

  /** Estimates a language model from sentences, and keeps it in a folder. */
  PocketSphinxProcess(List<String> sentences, Path folder) throws IOException {
    languageModel = folder.resolve("domain.arpa").toAbsolutePath();
    dictionary = folder.resolve("domain.dict").toAbsolutePath();
    Files.write(
        folder.resolve("sentences.txt"),
        sentences.stream().map(s -> "<s> " + s + " </s>").toList());
    new ProcessRunner(folder)
        .run("irstlm tlm -tr=sentences.txt -n=2 -lm=wb -bo=yes -o=domain.arpa");
    Set<String> vocabulary = new TreeSet<>();
    sentences.forEach(sentence -> vocabulary.addAll(List.of(sentence.split(" "))));
    Files.write(
        dictionary,
        Files.readAllLines(MODELS.resolve("cmudict-en-us.dict")).stream()
            .filter(entry -> vocabulary.contains(entry.split("[ (]", 2)[0]))
            .toList());
    phoneLoop = Files.write(folder.resolve("phones.arpa"), equallyLikelyPhones()).toAbsolutePath();
  }

  /**
   * A free phone loop as a language model. With the phone trigrams that PocketSphinx ships, part of
   * the language score ends up in each phone's acoustic score.
   */
  private static List<String> equallyLikelyPhones() {
    List<String> phones = List.of(PHONES.split("\\s+"));
    List<String> arpa = new ArrayList<>();
    arpa.addAll(List.of("\\data\\", "ngram 1=" + phones.size(), "", "\\1-grams:"));
    phones.forEach(phone -> arpa.add(-Math.log10(phones.size()) + " " + phone));
    arpa.addAll(List.of("", "\\end\\"));
    return arpa;
  }

  /** Speaks a scripted turn into a WAV file in the folder, and returns its name. */
  static String speak(Turn turn, Path folder) throws IOException {
    String id = requireNonNull(turn.id());
    // Seeds that are close give close first draws, so the id's hash is spread first.
    Random random = new Random(id.hashCode() * 0x9E3779B97F4A7C15L);
    Speaker.named(requireNonNull(turn.speaker()))
        .record(requireNonNull(turn.transcript()), folder, id + ".wav", random);
    return id + ".wav";
  }

  /**
   * Speaks and decodes scripted turns. The folder gets {@code words.hypseg}, {@code phones.hypseg},
   * and each turn's {@code .hyp} list and {@code .lat} lattice.
   */
  void decode(List<Turn> script, Path folder) throws IOException {
    Files.createDirectories(folder);
    List<String> ids = new ArrayList<>();
    for (Turn turn : script) {
      ids.add(requireNonNull(turn.id()));
      speak(turn, folder);
    }
    Files.write(folder.resolve("ids"), ids);
    ProcessRunner programs = new ProcessRunner(folder);
    programs.run(
        DECODER + " -hypseg words.hypseg -nbest 40 -nbestdir . -outlatdir . -outlatfmt htk",
        "-lm",
        languageModel.toString(),
        "-dict",
        dictionary.toString());
    programs.run(
        DECODER + " -hypseg phones.hypseg -allphone_ci yes -lw 1",
        "-allphone",
        phoneLoop.toString(),
        "-dict",
        dictionary.toString());
    Files.delete(folder.resolve("ids"));
    for (String id : ids) {
      Files.delete(folder.resolve(id + ".wav"));
    }
  }
}
