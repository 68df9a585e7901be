package dev.breadth.spark.input;

import dev.breadth.engine.Catalog;
import dev.breadth.engine.Command;
import dev.breadth.engine.CommandParser;
import dev.breadth.engine.Services;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.spi.option.Option;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/**
 * Parses a command as the command line does. Options cannot be sent to executors, but words can.
 */
public final class GraphCommands {
  public static final Catalog CATALOG = new Catalog(new OwnServices());

  /** The command line has acted on this one. */
  private static final Option<Boolean> VERBOSE = Option.flag("--verbose", "");

  private GraphCommands() {}

  public static Command parse(List<String> words) {
    return new CommandParser(
            CATALOG, Stream.concat(OutputOptions.OF_SOLVERS.stream(), Stream.of(VERBOSE)).toList())
        .parse(words);
  }

  /** The graph solver and the formats that are in this adapter's jar. */
  private static final class OwnServices implements Services {
    @Override
    public <T> List<T> of(Class<T> type) {
      return ServiceLoader.load(type, OwnServices.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::get)
          .toList();
    }
  }
}
