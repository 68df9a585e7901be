package dev.breadth.file.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.judge.Generate;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileErrors;
import dev.breadth.file.output.AtomicFile;
import dev.breadth.file.output.OutputException;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Series;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tests on disk: {@code NN.in} with {@code NN.out}. */
public final class TestFiles {
  private static final String INPUT = ".in";
  private static final String OUTPUT = ".out";

  private TestFiles() {}

  /**
   * The file itself, or the {@code .in} files of a folder with {@code 2.in} before {@code 10.in}.
   */
  public static List<String> inputs(FileAccess access, String name) {
    Path folder = access.resolve(name);
    if (name.equals(Inputs.STANDARD_INPUT) || !Files.isDirectory(folder)) {
      return List.of(name);
    }
    try (Stream<Path> entries = Files.list(folder)) {
      List<String> files =
          entries
              .filter(Files::isRegularFile)
              .map(file -> file.getFileName().toString())
              .filter(file ->
                  !file.startsWith(".") && (file.endsWith(INPUT) || file.endsWith(INPUT + ".gz")))
              .sorted(
                  Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
              .map(file -> Path.of(name, file).toString())
              .toList();
      if (files.isEmpty()) {
        throw new BadInputException(
            name
                + ": this folder has no "
                + INPUT
                + " files; name a file, or a folder that breadth generate wrote");
      }
      return files;
    } catch (IOException thrown) {
      throw FileErrors.reading(name, thrown);
    }
  }

  /** Whether this is the input of a test whose answer lies beside it. */
  public static boolean hasAnswer(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.endsWith(INPUT)
        && Files.exists(
            file.resolveSibling(name.substring(0, name.length() - INPUT.length()) + OUTPUT));
  }

  /**
   * Writes {@code count} tests into a folder, which is made if need be.
   *
   * @param tests gives the same tests each time; they may be too large to hold at once
   * @throws BadInputException before anything is written, if a different file is in the way
   */
  public static void write(Path folder, int count, Supplier<Series<Generate.TestCase>> tests) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInputException(folder + " is a file; give --output a folder");
    }
    boolean hasRivals =
        IntStream.rangeClosed(1, count)
            .mapToObj(number -> stem(number, count))
            .anyMatch(stem ->
                isTaken(folder.resolve(stem + INPUT)) || isTaken(folder.resolve(stem + OUTPUT)));
    if (hasRivals) {
      forEachFile(folder, count, tests.get(), TestFiles::requireSameOrAbsent);
    }
    try {
      Files.createDirectories(folder);
    } catch (IOException thrown) {
      throw AtomicFile.unwritable(folder, thrown);
    }
    forEachFile(folder, count, tests.get(), TestFiles::writeIfAbsent);
  }

  /** The name of a test without its ending. All are equally long, so that they sort in order. */
  public static String stem(int number, int count) {
    String digits = Integer.toString(number);
    return "0".repeat(Math.max(2, Integer.toString(count).length()) - digits.length()) + digits;
  }

  /** Writes a file, whole or not at all. */
  public static void write(AtomicFile file, String text) {
    try {
      file.stream().write(text.getBytes(UTF_8));
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
    file.commit();
  }

  /** Whether a file holds just this text. */
  public static boolean holds(Path file, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    try {
      return Files.isRegularFile(file)
          && Files.size(file) == bytes.length
          && Arrays.equals(Files.readAllBytes(file), bytes);
    } catch (IOException thrown) {
      throw FileErrors.reading(file.toString(), thrown);
    }
  }

  private static void forEachFile(
      Path folder, int count, Series<Generate.TestCase> tests, BiConsumer<Path, String> action) {
    for (int number = 1; number <= count; number++) {
      Generate.TestCase test = tests.next().orElseThrow();
      action.accept(folder.resolve(stem(number, count) + INPUT), test.input());
      action.accept(folder.resolve(stem(number, count) + OUTPUT), test.output());
    }
  }

  private static void requireSameOrAbsent(Path file, String text) {
    if (isTaken(file) && !holds(file, text)) {
      throw new BadInputException(
          file
              + " is already there and differs, so nothing was written; give --output another folder, or remove the old tests");
    }
  }

  private static void writeIfAbsent(Path file, String text) {
    if (!isTaken(file)) {
      try (AtomicFile whole = AtomicFile.create(file)) {
        write(whole, text);
      }
    }
  }

  private static boolean isTaken(Path file) {
    return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
  }
}
