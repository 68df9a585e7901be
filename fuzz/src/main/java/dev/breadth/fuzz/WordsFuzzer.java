package dev.breadth.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.cli.plugin.Discovery;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Command;
import dev.breadth.engine.CommandParser;
import dev.breadth.engine.Progress;
import dev.breadth.engine.Runner;
import dev.breadth.engine.Syntax;
import dev.breadth.engine.judge.Problems;
import dev.breadth.file.batch.BatchParsers;
import dev.breadth.file.output.JsonWriter;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.option.Options;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * Takes the first line for a batch line, {@code judge PROBLEM} or {@code partial}, and the rest for
 * its input. The parser knows only solvers and their options, so nothing is run or written.
 */
public final class WordsFuzzer {
  private static final Catalog CATALOG = Discovery.find(List.of());
  private static final CommandParser PARSER = new CommandParser(CATALOG, List.of());
  private static final Options TIGHT =
      new Syntax(List.of(CommonOptions.ALL))
          .parse(List.of("--max-states=500", "--timeout=100ms", "--threads=1"))
          .options();

  private WordsFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) throws IOException {
    int end = 0;
    while (end < data.length && data[end] != '\n') {
      end++;
    }
    byte[] input = Arrays.copyOfRange(data, Math.min(end + 1, data.length), data.length);
    try {
      run(BatchParsers.words(new String(data, 0, end, UTF_8)), input);
    } catch (BadInputException | LimitException | OutOfMemoryError refused) {
      // The engine reports each of these as bad-input or limit.
    }
  }

  private static void run(List<String> words, byte[] input) throws IOException {
    Inputs inputs = new MemoryInputs(CATALOG, input);
    if (words.isEmpty() || words.get(0).equals("partial")) {
      BatchParsers.scanPartial(input);
    } else if (words.size() == 2 && words.get(0).equals("judge")) {
      Problems.named(CATALOG, words.get(1))
          .answer(inputs, Inputs.STANDARD_INPUT, CommonOptions.limits(TIGHT).start());
    } else {
      solve(PARSER.parse(words), inputs);
    }
  }

  private static void solve(Command typed, Inputs inputs) {
    if (typed.options().has(CommonOptions.DRAW)) {
      return;
    }
    Command tight =
        new Command(typed.solver(), typed.question(), typed.file(), TIGHT.over(typed.options()));
    ByteArrayOutputStream results = new ByteArrayOutputStream();
    try (JsonWriter json = new JsonWriter(results, List.of())) {
      new Runner(new Cancellation(), new Progress()).run(tight, inputs, json);
    }
    if (results.toString(UTF_8).contains("\"status\":\"fault\"")) {
      throw new AssertionError(results.toString(UTF_8));
    }
  }
}
