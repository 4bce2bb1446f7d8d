package dev.rehear.formats.decoders;

import dev.rehear.formats.decoders.SphinxUtterance.Role;
import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnOrFault;
import dev.rehear.formats.io.TurnSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Reads what PocketSphinx writes: {@code -hyp}, {@code -hypseg}, {@code -nbestdir}, {@code
 * -allphone}, lattices in SLF, and JSON.
 */
public final class PocketSphinx {
  static final String NAME = "pocketsphinx";

  /** An utterance's records from files that list many, and its own files, which are read last. */
  private record Utterance(String id, EnumMap<Role, TurnOrFault> records, Map<Role, Path> files) {
    boolean has(Role role) {
      return records.containsKey(role) || files.containsKey(role);
    }
  }

  private final DecoderOptions options;
  private final Concatenation turns = new Concatenation();
  private final Map<String, Utterance> byId = new HashMap<>();

  private PocketSphinx(DecoderOptions options) {
    this.options = options;
  }

  /** The turns of a stream, each given as soon as it is read unless phones must be joined to it. */
  public static TurnSource turns(NamedInput input, DecoderOptions options) {
    return Concatenation.deferred(() -> new PocketSphinx(options).read(input));
  }

  /** The turns of several files, in which whatever has the same id is one turn. */
  public static TurnSource turns(List<Path> files, DecoderOptions options) throws IOException {
    if (files.size() == 1 && options.phones() == null) {
      return new Concatenation().add(files.get(0), input -> new SphinxFile(input, options));
    }
    return new PocketSphinx(options).join(files);
  }

  private TurnSource read(NamedInput input) throws IOException {
    SphinxFile source = new SphinxFile(input, options);
    if (options.phones() == null) {
      return source;
    }
    addAll(source);
    return join(List.of());
  }

  private TurnSource join(List<Path> given) throws IOException {
    List<Path> files = Stream.concat(given.stream(), Stream.ofNullable(options.phones())).toList();
    List<Map.Entry<Role, Path>> own = new ArrayList<>();
    for (Path file : FileNames.distinct(files)) {
      try (NamedInput input = NamedInput.open(file)) {
        SphinxFile source = new SphinxFile(input, options);
        switch (source.kind()) {
          case NBEST -> own.add(Map.entry(Role.NBEST, file));
          case LATTICE -> own.add(Map.entry(Role.LATTICE, file));
          default -> addAll(source);
        }
      } catch (InputException e) {
        addBad(new TurnOrFault.Bad(null, e));
      }
    }
    own.forEach(file -> addFile(file.getKey(), file.getValue()));
    return turns;
  }

  private void addAll(SphinxFile source) throws IOException {
    for (TurnOrFault record = source.next(); record != null; record = source.next()) {
      if (record instanceof TurnOrFault.Good good) {
        Role role = Role.of(source.kind(), good.turn());
        utterance(Objects.requireNonNull(good.turn().id()), role).records().put(role, good);
      } else {
        addBad(record);
      }
    }
  }

  private void addBad(TurnOrFault record) {
    turns.add(() -> List.of(record));
  }

  /** A file is named after its utterance, whose id may hold folders: {@code fcaw/an406}. */
  private void addFile(Role role, Path file) {
    String id = FileNames.stem(FileNames.of(file));
    String longer = id;
    for (int folder = file.getNameCount() - 2; folder >= 0; folder--) {
      longer = file.getName(folder) + "/" + longer;
      id = byId.containsKey(longer) ? longer : id;
    }
    utterance(id, role).files().put(role, file);
  }

  /** The utterance with this id, or a new one if that has a file of this role already. */
  private Utterance utterance(String id, Role role) {
    Utterance known = byId.get(id);
    if (known != null && !known.has(role)) {
      return known;
    }
    Utterance added = new Utterance(id, new EnumMap<>(Role.class), new EnumMap<>(Role.class));
    byId.put(id, added);
    turns.add(() -> recordsOf(added));
    return added;
  }

  /** The utterance's turn, and any further lattices that its file holds. */
  private List<TurnOrFault> recordsOf(Utterance utterance) throws IOException {
    EnumMap<Role, TurnOrFault> records = new EnumMap<>(utterance.records());
    List<TurnOrFault> read = new ArrayList<>();
    for (Map.Entry<Role, Path> file : utterance.files().entrySet()) {
      try (NamedInput input = NamedInput.open(file.getValue())) {
        SphinxFile source = new SphinxFile(input, options);
        for (TurnOrFault record = source.next(); record != null; record = source.next()) {
          if (records.putIfAbsent(file.getKey(), record) != null) {
            read.add(record);
          }
        }
      } catch (InputException e) {
        records.put(file.getKey(), new TurnOrFault.Bad(null, e));
      }
    }
    read.add(0, SphinxUtterance.merge(utterance.id(), records));
    return read;
  }
}
