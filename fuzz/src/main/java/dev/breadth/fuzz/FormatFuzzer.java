package dev.breadth.fuzz;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.grid.Grid;
import dev.breadth.engine.Catalog;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileInputs;
import dev.breadth.file.input.InputCache;
import dev.breadth.file.plugin.Discovery;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Rooms;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Feeds bytes to a format, which the first byte picks. Only a model, bad input or a limit may come
 * out; anything else that is thrown is a finding.
 */
public final class FormatFuzzer {
  private static final Catalog CATALOG = Discovery.builtIn();
  private static final List<InputFormat<?>> FORMATS =
      CATALOG.formatsOf(List.of(Graph.class, Grid.class, Rooms.class, Pairs.class));

  private FormatFuzzer() {}

  /** Writes each sample file to the corpus folder, once for every format. */
  public static void main(String[] corpusAndSamples) throws IOException {
    for (int sample = 1; sample < corpusAndSamples.length; sample++) {
      byte[] bytes = Files.readAllBytes(Path.of(corpusAndSamples[sample]));
      for (int format = 0; format < FORMATS.size(); format++) {
        try (OutputStream out =
            Files.newOutputStream(Path.of(corpusAndSamples[0], sample + "-" + format))) {
          out.write(format);
          out.write(bytes);
        }
      }
    }
  }

  public static void fuzzerTestOneInput(byte[] data) {
    if (data.length == 0) {
      return;
    }
    InputFormat<?> format = FORMATS.get((data[0] & 0xFF) % FORMATS.size());
    Map<Option<?>, List<String>> options = new HashMap<>();
    options.put(CommonOptions.INPUT_FORMAT, List.of(format.name()));
    options.put(CommonOptions.THREADS, List.of("1"));
    // A folder that does not exist, so that a ROS map names no real picture by chance.
    FileAccess files =
        new FileAccess(
            Path.of("no-such-folder"),
            new ByteArrayInputStream(data, 1, data.length - 1),
            note -> {});
    try {
      Object model =
          new FileInputs(CATALOG, new InputCache(), files)
              .read(Inputs.STANDARD_INPUT, format.model(), Options.of(options));
      if (model instanceof Series<?> series) {
        series.forEach(item -> {});
      }
    } catch (BadInputException | LimitException | OutOfMemoryError refused) {
      // The engine reports each of these as bad-input or limit.
    }
  }
}
