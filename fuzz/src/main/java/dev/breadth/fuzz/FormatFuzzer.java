package dev.breadth.fuzz;

import dev.breadth.cli.plugin.Discovery;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.Condition;
import dev.breadth.domain.graph.EdgeTable;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.RowSchema;
import dev.breadth.domain.grid.Grid;
import dev.breadth.engine.Catalog;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.table.TableOptions;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.ImpliedOptions;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Rooms;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Feeds bytes to a format. The first byte picks the format, and the bits of the second its options.
 * Only a model, bad input or a limit may come out; anything else that is thrown is a finding.
 */
public final class FormatFuzzer {
  private static final Catalog CATALOG = Discovery.find(List.of());
  private static final List<InputFormat<?>> FORMATS =
      CATALOG.formatsOf(List.of(Graph.class, Grid.class, Rooms.class, Pairs.class));
  private static final int DETECTED = 1;
  private static final int DIRECTED = 2;
  private static final int UNDIRECTED = 4;
  private static final int LISTED = 8;
  private static final int NAMED = 16;
  private static final int COSTED = 32;
  private static final int WITH_ROWS = 64;

  private FormatFuzzer() {}

  /** Writes each sample file to the corpus folder, once for every format. */
  public static void main(String[] corpusAndSamples) throws IOException {
    for (int sample = 1; sample < corpusAndSamples.length; sample++) {
      byte[] bytes = Files.readAllBytes(Path.of(corpusAndSamples[sample]));
      for (int format = 0; format < FORMATS.size(); format++) {
        try (OutputStream out =
            Files.newOutputStream(Path.of(corpusAndSamples[0], sample + "-" + format))) {
          out.write(format);
          out.write(DIRECTED | (sample % 2 == 0 ? 0 : WITH_ROWS));
          out.write(bytes);
        }
      }
    }
  }

  public static void fuzzerTestOneInput(byte[] data) {
    if (data.length < 2) {
      return;
    }
    InputFormat<?> format = FORMATS.get((data[0] & 0xFF) % FORMATS.size());
    try {
      Object model =
          new MemoryInputs(CATALOG, Arrays.copyOfRange(data, 2, data.length))
              .read(Inputs.STANDARD_INPUT, format.model(), options(format, data[1]));
      if (model instanceof Series<?> series) {
        series.forEach(item -> {});
      }
      if (model instanceof Graph graph && graph.table().isPresent()) {
        useColumns(graph, graph.table().get());
      }
    } catch (BadInputException | LimitException | OutOfMemoryError refused) {
      // The engine reports each of these as bad-input or limit.
    }
  }

  /** Has the last column read as text, as numbers and as times. */
  private static void useColumns(Graph graph, EdgeTable table) {
    String last = Integer.toString(table.schema().columns().size());
    IntStream.range(0, table.size()).forEach(table::row);
    graph.where(Condition.parse(last + "!=x")).edgeCount();
    table.ranks(last);
  }

  private static Options options(InputFormat<?> format, int bits) {
    Map<Option<?>, List<String>> options = new HashMap<>();
    options.put(CommonOptions.THREADS, List.of("1"));
    if ((bits & DETECTED) == 0) {
      options.put(CommonOptions.INPUT_FORMAT, List.of(format.name()));
    }
    if ((bits & (DIRECTED | UNDIRECTED)) != 0) {
      options.put(
          (bits & DIRECTED) != 0 ? GraphOptions.DIRECTED : GraphOptions.UNDIRECTED, List.of(""));
    }
    if ((bits & LISTED) != 0) {
      options.put(GraphOptions.NEIGHBOR_ORDER, List.of("listed"));
    }
    if ((bits & NAMED) != 0 && format.options().contains(GraphOptions.NAME_BY)) {
      options.put(GraphOptions.NAME_BY, List.of("label"));
    }
    if ((bits & NAMED) != 0 && format.options().contains(TableOptions.COLUMNS)) {
      options.put(TableOptions.COLUMNS, List.of("2,1"));
    }
    if ((bits & COSTED) != 0 && format.options().contains(GraphOptions.COST)) {
      options.put(GraphOptions.COST, List.of("weight"));
    }
    if ((bits & WITH_ROWS) != 0) {
      options.put(ImpliedOptions.KEPT_COLUMNS, List.of(RowSchema.ALL));
    }
    return Options.of(options);
  }
}
