package dev.breadth.file;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.RowSchema;
import dev.breadth.domain.grid.Grid;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Syntax;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileInputs;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.ImpliedOptions;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;

/**
 * Reads a map or a graph in any format that the command line reads, with the same options and the
 * same checks.
 *
 * <pre>{@code
 * Grid level = InputFile.grid(Path.of("level.tmx"), "--layer", "walls");
 * Graph roads = InputFile.graph(Path.of("roads.csv"), "--undirected", "--cost", "km");
 * Graph payments =
 *     InputFile.of(Path.of("payments"), "--directed").keeping("amount").notingTo(notes::add).graph();
 * }</pre>
 *
 * <p>The options are those of the formats, with {@code --input-format}, {@code --encoding} and
 * {@code --threads}. Each word is an argument of its own. Formats on the class path take part, if
 * they are listed as an {@link InputFormat} service.
 *
 * <p>A file that is missing, damaged or ambiguous, or an unknown option, is a {@link
 * BadInputException}, and one that is too large for the heap a {@link LimitException}. An object of
 * this class is immutable, and reads the file anew each time.
 */
public final class InputFile {
  private static final List<Option<?>> COMMON =
      List.of(CommonOptions.INPUT_FORMAT, CommonOptions.ENCODING, CommonOptions.THREADS);

  private final List<String> files;
  private final List<String> words;
  private final List<String> columns;
  private final Consumer<String> notes;

  private InputFile(
      List<String> files, List<String> words, List<String> columns, Consumer<String> notes) {
    this.files = files;
    this.words = words;
    this.columns = columns;
    this.notes = notes;
  }

  /** The map in a file. Which of its symbols are walls is for the search to say. */
  public static Grid grid(Path file, String... options) {
    return of(file, options).grid();
  }

  /** The graph in a file, or in a folder of part files. */
  public static Graph graph(Path file, String... options) {
    return of(file, options).graph();
  }

  /** A file that is yet to be read. It must lie on the default file system. */
  public static InputFile of(Path file, String... options) {
    return of(List.of(file), options);
  }

  /** Files that make one table of edges. */
  public static InputFile of(List<Path> files, String... options) {
    if (files.isEmpty()) {
      throw new IllegalArgumentException("there is no file to read");
    }
    return new InputFile(
        files.stream().map(InputFile::name).toList(),
        List.of(options),
        List.of(),
        note -> System.getLogger(InputFile.class.getName()).log(System.Logger.Level.WARNING, note));
  }

  private static String name(Path file) {
    if (!file.getFileSystem().equals(FileSystems.getDefault())) {
      throw new IllegalArgumentException(
          file + " lies in an archive or another file system; copy it to a plain file first");
    }
    String name = file.toString();
    return name.equals(Inputs.STANDARD_INPUT) ? file.toAbsolutePath().toString() : name;
  }

  /**
   * The same, where a table of edges keeps these columns, or {@link RowSchema#ALL}, as its {@link
   * Graph#table}.
   */
  public InputFile keeping(String... keptColumns) {
    return new InputFile(files, words, List.of(keptColumns), notes);
  }

  /**
   * The same, with a taker for remarks such as that a header was skipped. Without one, they are
   * warnings of the {@link System.Logger}.
   */
  public InputFile notingTo(Consumer<String> taker) {
    return new InputFile(files, words, columns, taker);
  }

  /** Reads it as a map. */
  public Grid grid() {
    if (files.size() > 1 || !columns.isEmpty()) {
      throw new IllegalStateException("a map comes in one file, and has no columns to keep");
    }
    return read(Grid.class);
  }

  /** Reads it as a graph. */
  public Graph graph() {
    return read(Graph.class);
  }

  private <M> M read(Class<M> model) {
    Catalog catalog = new Catalog(InputFile::services);
    List<List<Option<?>>> known = new ArrayList<>(List.of(COMMON));
    catalog.formatsOf(List.of(model)).forEach(format -> known.add(format.options()));
    Syntax.Parsed parsed = new Syntax(known).parse(words);
    if (!parsed.operands().isEmpty()) {
      throw new BadInputException(
          BadInputException.quote(parsed.operands().getFirst())
              + " is no option; give each option and each value as an argument of its own");
    }
    Options options =
        parsed
            .options()
            .with(ImpliedOptions.MORE_FILES, files.subList(1, files.size()))
            .with(ImpliedOptions.KEPT_COLUMNS, columns);
    FileAccess access = new FileAccess(Path.of(""), InputStream.nullInputStream(), notes);
    return new FileInputs(catalog, access).read(files.getFirst(), model, options);
  }

  /** The caller's own solvers are not needed, and might fail to load. */
  private static <T> List<T> services(Class<T> type) {
    return type == Solver.class
        ? List.of()
        : ServiceLoader.load(type, InputFile.class.getClassLoader()).stream()
            .map(ServiceLoader.Provider::get)
            .toList();
  }
}
