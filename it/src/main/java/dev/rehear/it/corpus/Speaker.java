package dev.rehear.it.corpus;

import static java.util.Objects.requireNonNull;

import dev.rehear.it.ProcessRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A flite voice, played faster or slower so that its pitch and formants move too.
 *
 * @param voice flite's name for it
 * @param percent the speed; 100 leaves the voice as it is
 */
record Speaker(String voice, int percent) {
  private static final List<Integer> SPEEDS = List.of(94, 97, 100, 104, 108);

  /** The mean noise level for each voice, set so that each is misheard about as often. */
  private static final Map<String, Double> NOISE_DB =
      Map.of("rms", -34.5, "slt", -36.0, "awb", -39.5, "kal16", -34.5);

  private static final double NOISE_SPREAD_DB = 4;

  /** Every speaker of a part. */
  static List<Speaker> of(Part part) {
    List<Speaker> speakers = new ArrayList<>();
    for (int percent : SPEEDS) {
      part.voices().forEach(voice -> speakers.add(new Speaker(voice, percent)));
    }
    return speakers;
  }

  /** The speaker with this {@link #name}. */
  static Speaker named(String name) {
    int dash = name.indexOf('-');
    return new Speaker(name.substring(0, dash), Integer.parseInt(name.substring(dash + 1)));
  }

  String name() {
    return voice + "-" + percent;
  }

  /** Says a text, or nothing if it is empty, in white noise, into a 16 kHz WAV file. */
  void record(String text, Path folder, String wav, Random random) throws IOException {
    ProcessRunner programs = new ProcessRunner(folder);
    if (text.isEmpty()) {
      programs.run("sox -R -n -r 16000 -b 16 -c 1 speech.wav trim 0 1.2");
    } else {
      programs.run("flite -voice " + voice + " -o voice.wav -t", text);
      String speed = "speed " + percent / 100.0;
      programs.run("sox -R voice.wav speech.wav gain -6 " + speed + " rate 16000 norm -6");
    }
    // With -R, sox always makes the same noise, so each turn takes another stretch of it.
    int skip = random.nextInt(160_000);
    double level =
        requireNonNull(NOISE_DB.get(voice)) + NOISE_SPREAD_DB * (2 * random.nextDouble() - 1);
    String noise = "pad " + skip + "s synth whitenoise trim " + skip + "s gain " + level;
    programs.run("sox -R speech.wav noise.wav " + noise);
    programs.run("sox -R -m -v 1 speech.wav -v 1 noise.wav", wav);
    for (String scratch : List.of("voice.wav", "speech.wav", "noise.wav")) {
      Files.deleteIfExists(folder.resolve(scratch));
    }
  }
}
