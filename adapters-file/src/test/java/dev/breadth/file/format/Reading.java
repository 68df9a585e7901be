package dev.breadth.file.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.graph.RowSchema;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Syntax;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileInputs;
import dev.breadth.file.input.InputCache;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.ImpliedOptions;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** Reads a file as a solver would, through all registered formats. */
public final class Reading {
  private final Path folder;
  private final Catalog catalog = new Catalog(Reading::onClassPath);
  private final List<String> notes = new ArrayList<>();

  private List<String> keptColumns = List.of();

  public Reading(Path folder) {
    this.folder = folder;
  }

  private static <T> List<T> onClassPath(Class<T> type) {
    return ServiceLoader.load(type).stream().map(ServiceLoader.Provider::get).toList();
  }

  /** Writes the file, then reads it with options typed as on the command line. */
  public <M> M read(Class<M> model, String name, String text, String... options) {
    return read(model, name, text.getBytes(UTF_8), options);
  }

  public <M> M read(Class<M> model, String name, byte[] bytes, String... options) {
    try {
      Files.write(folder.resolve(name), bytes);
    } catch (IOException thrown) {
      throw new UncheckedIOException(thrown);
    }
    List<List<Option<?>>> known = new ArrayList<>(List.of(CommonOptions.ALL));
    catalog.formatsOf(List.of(model)).forEach(format -> known.add(format.options()));
    FileAccess access = new FileAccess(folder, InputStream.nullInputStream(), notes::add);
    return new FileInputs(catalog, new InputCache(), access)
        .read(
            name,
            model,
            new Syntax(known)
                .parse(List.of(options))
                .options()
                .with(ImpliedOptions.KEPT_COLUMNS, keptColumns));
  }

  /** Has the graphs that follow keep all columns of their rows. */
  public Reading keepingRows() {
    keptColumns = List.of(RowSchema.ALL);
    return this;
  }

  /** What the formats told the user so far. */
  public List<String> notes() {
    return notes;
  }
}
