package dev.breadth.cli.judge;

import dev.breadth.cli.Terminal;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.judge.GuardedProblem;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileInputs;
import dev.breadth.file.input.RealPaths;
import dev.breadth.file.judge.TestFiles;
import dev.breadth.file.output.AtomicFile;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.spi.option.Options;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The file of {@code --save}. It may replace an earlier failing input, and nothing else. */
final class SavedFailure implements AutoCloseable {
  private final Path path;
  private final boolean isInUse;
  private final AtomicFile file;
  private final Terminal terminal;

  /** Throws {@link BadInputException} if the file cannot or must not be written. */
  SavedFailure(
      String name, GuardedProblem<?> problem, Options options, Terminal terminal, Catalog catalog) {
    FileAccess files = terminal.files();
    this.terminal = terminal;
    this.path = files.resolve(name);
    Optional<Path> report =
        OutputOptions.file(options).map(output -> RealPaths.of(files.resolve(output)));
    if (name.equals("-") || report.equals(Optional.of(RealPaths.of(path)))) {
      throw new BadInputException(
          "--save needs a file of its own, apart from the report; name another");
    }
    if (TestFiles.hasAnswer(path)) {
      throw new BadInputException(
          name + " belongs to a test whose answer lies beside it; give --save another file");
    }
    this.isInUse = Files.isRegularFile(path) && !TestFiles.holds(path, "");
    if (isInUse && !problem.accepts(new FileInputs(catalog, files), name)) {
      throw new BadInputException(
          name
              + " is already there, and is no input of "
              + problem.id()
              + "; give --save another file, or remove this one");
    }
    this.file = AtomicFile.create(path);
  }

  void keep(String input) {
    boolean replaces = isInUse && !TestFiles.holds(path, input);
    TestFiles.write(file, input);
    if (replaces) {
      terminal.tell("replaced the earlier input in " + path);
    }
  }

  @Override
  public void close() {
    file.close();
  }
}
