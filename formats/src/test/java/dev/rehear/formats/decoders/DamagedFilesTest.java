package dev.rehear.formats.decoders;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.formats.FormatException;
import dev.rehear.formats.RecognizerFormat;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DamagedFilesTest {
  private static final List<Map.Entry<RecognizerFormat, String>> FILES =
      List.of(
          Map.entry(
              RecognizerFormat.SLF,
              "base=10\nN=3 L=2\nI=0 t=0\nI=1 W='a b'\nI=2\nJ=0 S=0 E=1 a=-3 p=1\nJ=1 S=1 E=2 l=2\n"),
          Map.entry(RecognizerFormat.KALDI, "u\n0 1 tea 1,2,3_4\n1 2 5 a 1,2\n2 0,1,\n\nv\n0\n"),
          Map.entry(RecognizerFormat.KALDI, "u-1 green tea\nu-2\nv-1 yes\n"),
          Map.entry(RecognizerFormat.POCKETSPHINX, "green tea(2) (u7 -31)\n (u8 0)\n"),
          Map.entry(RecognizerFormat.POCKETSPHINX, "green tea -31\n(null) -40\n"),
          Map.entry(RecognizerFormat.POCKETSPHINX, "u S 0 T 1 A 1 L 0 0 -2 0 SIL 9 -7 -3 T 61\n"),
          Map.entry(
              RecognizerFormat.POCKETSPHINX, "{\"t\":\"a\",\"w\":[{\"b\":1,\"t\":\"a\"}]}\n"));
  private static final List<String> DAMAGE =
      List.of(
          "",
          " ",
          "\n",
          "\n\n",
          "0",
          "1",
          "2",
          "-",
          "=",
          ",",
          "'",
          "\"",
          "\\",
          "\\377",
          "#",
          "(",
          "NaN",
          "Infinity",
          "99999999999",
          "\u2003",
          "\f",
          "N=0 L=0",
          " W=x ",
          " end=1 ",
          "é");

  @Property(seed = "1", tries = 2000)
  void everyFaultIsAMessageWithAPlace(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Map.Entry<RecognizerFormat, String> file = FILES.get(random.nextInt(FILES.size()));
    StringBuilder text = new StringBuilder(file.getValue());
    for (int left = 1 + random.nextInt(4); left > 0; left--) {
      int at = random.nextInt(text.length() + 1);
      text.replace(at, at + random.nextInt(4), DAMAGE.get(random.nextInt(DAMAGE.size())));
    }
    try {
      assertThat(Decoded.of(file.getKey(), text.toString()).errors())
          .allMatch(error -> error.matches("in:\\d+: .+"));
    } catch (FormatException e) {
      assertThat(e).hasMessageStartingWith("in:");
    }
  }
}
