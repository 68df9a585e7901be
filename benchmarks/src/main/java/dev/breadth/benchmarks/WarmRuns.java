package dev.breadth.benchmarks;

import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.answer.Value;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.CommandParser;
import dev.breadth.engine.Heading;
import dev.breadth.engine.Progress;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import dev.breadth.engine.Runner;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileInputs;
import dev.breadth.file.input.InputCache;
import dev.breadth.spi.input.Inputs;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;

/**
 * Runs the commands on standard input one after another, with their inputs loaded once, and prints
 * the seconds that each took without its printing, and then the heap in use.
 */
public final class WarmRuns {
  private WarmRuns() {}

  public static void main(String[] arguments) {
    Catalog catalog = new Catalog(WarmRuns::onClassPath);
    FileAccess files = new FileAccess(Path.of(""), System.in, note -> {});
    InputCache cache = new InputCache();
    CommandParser parser = new CommandParser(catalog, List.of());
    Runner runner = new Runner(new Cancellation(), new Progress());
    files
        .lines(Inputs.STANDARD_INPUT)
        .forEach(line -> {
          Stopwatch stopwatch = new Stopwatch();
          Status status =
              runner
                  .run(parser.parse(line.words()), new FileInputs(catalog, cache, files), stopwatch)
                  .worst();
          System.out.println(status.label() + " " + stopwatch.seconds());
        });
    try {
      System.gc();
      System.out.println(
          "heap " + (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()));
    } finally {
      Reference.reachabilityFence(cache);
    }
  }

  private static <T> List<T> onClassPath(Class<T> type) {
    return ServiceLoader.load(type).stream().map(ServiceLoader.Provider::get).toList();
  }

  /**
   * One case's {@code searchSeconds}; for a series, the time from its heading to its last result.
   */
  private static final class Stopwatch implements ResultSink {
    private long beganNanos;
    private double seconds;

    @Override
    public void begin(Heading heading) {
      beganNanos = System.nanoTime();
    }

    @Override
    public void accept(Result result) {
      seconds = (System.nanoTime() - beganNanos) / 1e9;
      for (Field field : result.stats()) {
        if (result.number().isEmpty()
            && field.name().equals("searchSeconds")
            && field.value() instanceof Value.Decimal time) {
          seconds = time.number().doubleValue();
        }
      }
    }

    double seconds() {
      return seconds;
    }
  }
}
