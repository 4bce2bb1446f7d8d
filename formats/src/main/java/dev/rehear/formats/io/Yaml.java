package dev.rehear.formats.io;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads YAML as {@link Node}s. No object is ever constructed from a tag. */
public final class Yaml {
  private static final int MAX_ALIASED_VALUES = 1_000_000;

  private final String file;
  private long valuesLeft;

  private Yaml(String file, int characters) {
    this.file = file;
    // Without aliases, every value takes at least one character.
    this.valuesLeft = (long) characters + MAX_ALIASED_VALUES;
  }

  /** Reads a file. One named {@code .json} is read as JSON, whose tabs YAML would refuse. */
  public static Node read(Path path) throws IOException {
    String file = path.toString();
    // Text copied from a web page has no-break spaces, which YAML would take for letters.
    String text = TypedText.read(path).replace('\u00a0', ' ');
    if (file.toLowerCase(Locale.ROOT).endsWith(".json")) {
      return Json.read(text, file, 1);
    }
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    options.setNestingDepthLimit(Json.MAX_DEPTH);
    try {
      var root = new org.yaml.snakeyaml.Yaml(options).compose(new StringReader(text));
      Node.Place top = new Node.Place(file, 1, "the document");
      return root == null ? Node.absent(top, "") : new Yaml(file, text.length()).node(root, top, 0);
    } catch (MarkedYAMLException e) {
      String context =
          e.getContext() == null || e.getContextMark() == null
              ? ""
              : " (" + e.getContext() + " from line " + line(e.getContextMark()) + ")";
      long line = e.getProblemMark() == null ? 1 : line(e.getProblemMark());
      throw new InputException(file, line, "not valid YAML: " + e.getProblem() + context);
    } catch (YAMLException e) {
      throw new InputException(file, "not valid YAML: " + e.getMessage());
    }
  }

  /** Maps, lists and scalars as YAML, quoted wherever another reader might see a non-string. */
  public static String write(Map<String, ?> document) {
    DumperOptions options = new DumperOptions();
    options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
    options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
    options.setDereferenceAliases(true);
    options.setSplitLines(false);
    return new org.yaml.snakeyaml.Yaml(options).dump(document);
  }

  private Node node(org.yaml.snakeyaml.nodes.Node yaml, Node.Place place, int depth)
      throws InputException {
    if (--valuesLeft < 0 || depth > Json.MAX_DEPTH) {
      throw new InputException(
          file, place.line(), "aliases expand past the limit of a million values or 100 levels");
    }
    if (yaml instanceof ScalarNode scalar) {
      return scalar.getTag().equals(Tag.NULL)
          ? Node.absent(place, scalar.getValue())
          : Node.scalar(place, scalar.getValue());
    }
    if (yaml instanceof SequenceNode sequence) {
      List<Node> items = new ArrayList<>();
      for (var item : sequence.getValue()) {
        Node.Place at = new Node.Place(file, line(item.getStartMark()), place.key());
        items.add(node(item, at, depth + 1));
      }
      return Node.list(place, items);
    }
    return Node.map(place, fields((MappingNode) yaml, depth + 1));
  }

  private Map<String, Node> fields(MappingNode mapping, int depth) throws InputException {
    Map<String, Node> fields = new LinkedHashMap<>();
    List<Node> merged = List.of();
    for (NodeTuple entry : mapping.getValue()) {
      long line = line(entry.getKeyNode().getStartMark());
      if (!(entry.getKeyNode() instanceof ScalarNode key)) {
        throw new InputException(file, line, "a key must be text");
      }
      Node value = node(entry.getValueNode(), new Node.Place(file, line, key.getValue()), depth);
      if (key.getTag().equals(Tag.MERGE)) {
        merged = value.oneOrMany();
      } else if (fields.putIfAbsent(key.getValue(), value) != null) {
        throw value.error(Messages.duplicate(key.getValue()));
      }
    }
    for (Node defaults : merged) {
      defaults.fields().forEach(fields::putIfAbsent);
    }
    return fields;
  }

  private static long line(Mark mark) {
    return mark.getLine() + 1L;
  }
}
