package dev.rehear.bench;

import dev.rehear.WordGraph;
import dev.rehear.features.lattice.ConceptTransducer;
import dev.rehear.features.lattice.LatticeSearch;
import dev.rehear.features.lattice.Links;
import dev.rehear.features.lattice.ListShape;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.formats.decoders.Slf;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * A structured list of 3 interpretations with 4 hypotheses each, drawn from a real lattice, beside
 * listing its 1,000 best word strings and grouping those. Each timing includes filling the buffer.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class LatticeBenchmark {
  private static final ListShape SHAPE = ListShape.structured(3, 4);
  private static final int LISTED = 1000;

  /** Concepts for the sample's news of construction jobs, one label a line. */
  private static final List<String> CONCEPTS =
      List.of(
          "two,four,seven,nine,fifteen,sixteen,forty,fifty,forty seven,fifty seven",
          "forty seven thousand,fifty seven thousand,fifteen thousand,sixteen thousand",
          "job,jobs,employment,construction,construction employment,health,finance",
          "fell,decline,declined,declining,climbing,climbs",
          "month,months,a month before,the month before");

  /** An SLF file: PocketSphinx's 050c0103.slf, of 779 links. */
  @Param("../shared/samples/htk-slf/pocketsphinx-050c0103.slf")
  public String file = "";

  private final Links links = new Links();
  private final LatticeSearch search = new LatticeSearch(Tokenizer.CURRENT);
  private final Hypotheses list = new Hypotheses();
  private final Words words = Tokenizer.CURRENT.newWords();
  private WordGraph graph = new WordGraph(0, 0, List.of());
  private ConceptTransducer concepts = ConceptTransducer.EMPTY;

  /** How many copies of the lattice are joined end to end. */
  @State(Scope.Thread)
  public static class Length {
    @Param({"1", "10", "100"})
    public int copies;
  }

  @Setup
  public void load() throws IOException {
    graph = Slf.graph(Path.of(file));
    ConceptTransducer.Builder builder = ConceptTransducer.builder(Tokenizer.CURRENT);
    for (int label = 0; label < CONCEPTS.size(); label++) {
      for (String phrase : CONCEPTS.get(label).split(",", -1)) {
        builder.add(phrase, label);
      }
    }
    concepts = builder.build();
  }

  @Benchmark
  public Hypotheses structured(Length length) {
    fill(length.copies);
    search.structured(links, concepts, LatticeSearch.NO_BOOST, SHAPE, list);
    return list;
  }

  @Benchmark
  public Map<IntArrayList, IntArrayList> listAndGroup() {
    fill(1);
    search.standard(links, LISTED, list);
    words.read(list);
    Map<IntArrayList, IntArrayList> groups = new LinkedHashMap<>();
    for (int h = 0; h < list.size(); h++) {
      IntArrayList labels = IntArrayList.wrap(concepts.labels(words, h));
      groups.computeIfAbsent(labels, unused -> new IntArrayList()).add(h);
    }
    return groups;
  }

  private void fill(int copies) {
    List<WordGraph.Link> all = graph.links();
    int stride = 2 * all.size();
    links.clear(graph.start(), (copies - 1) * stride + graph.end());
    for (int first = 0; first < copies * stride; first += stride) {
      if (first > 0) {
        links.add(first - stride + graph.end(), first + graph.start(), "", 0, 0, 0, 0);
      }
      for (int i = 0; i < all.size(); i++) {
        WordGraph.Link link = all.get(i);
        links.add(
            first + link.from(),
            first + link.to(),
            link.word(),
            link.score(),
            link.start(),
            link.end(),
            link.acoustic());
      }
    }
  }
}
