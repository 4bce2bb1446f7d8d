package dev.rehear.training.language;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A language's file of lines under {@code [headings]}. A line that starts with {@code #} is a
 * comment. A section that the file lacks is empty. Immutable.
 */
public final class Sections {
  private final Map<String, List<String>> lines;

  private Sections(Map<String, List<String>> lines) {
    this.lines = lines;
  }

  static Sections parse(String text) {
    Map<String, List<String>> sections = new LinkedHashMap<>();
    List<String> section = new ArrayList<>();
    for (String line : text.lines().map(String::strip).toList()) {
      if (line.matches("\\[[^\\[\\]]+]")) {
        String name = line.substring(1, line.length() - 1);
        section = sections.computeIfAbsent(name, any -> new ArrayList<>());
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        section.add(line);
      }
    }
    return new Sections(sections);
  }

  /** A copy in which a section has more lines. */
  public Sections plus(String name, List<String> more) {
    Map<String, List<String>> all = new LinkedHashMap<>(lines);
    all.put(name, Stream.concat(lines(name).stream(), more.stream()).toList());
    return new Sections(all);
  }

  /** The headings, in the file's order. */
  public List<String> names() {
    return List.copyOf(lines.keySet());
  }

  /** The lines of a section, as they are written. */
  public List<String> lines(String name) {
    return List.copyOf(lines.getOrDefault(name, List.of()));
  }

  /** The lines of a section, each cut at its spaces. Within a field, {@code _} is a space. */
  public List<List<String>> fields(String name) {
    return lines(name).stream()
        .map(line -> Arrays.stream(line.split(" +", -1)).map(f -> f.replace('_', ' ')).toList())
        .toList();
  }

  /** All the fields of a section, whatever their lines. */
  public List<String> words(String name) {
    return fields(name).stream().flatMap(List::stream).toList();
  }
}
