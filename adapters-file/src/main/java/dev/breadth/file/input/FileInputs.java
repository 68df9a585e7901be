package dev.breadth.file.input;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.engine.Catalog;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.ImpliedOptions;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the inputs of one command from files. */
public final class FileInputs implements Inputs {
  private static final Logger LOG = LoggerFactory.getLogger(FileInputs.class);

  private final Catalog catalog;
  private final InputCache cache;
  private final FileAccess access;

  /** Sources that were peeked at, kept open since a pipe cannot be opened again. */
  private final Map<String, OpenSource> peeked = new ConcurrentHashMap<>(2);

  /** Inputs with a cache of their own. */
  public FileInputs(Catalog catalog, FileAccess access) {
    this(catalog, new InputCache(), access);
  }

  public FileInputs(Catalog catalog, InputCache cache, FileAccess access) {
    this.catalog = catalog;
    this.cache = cache;
    this.access = access;
  }

  @Override
  public <M> M read(String file, Class<M> model, Options options) {
    if (model == Lines.class) {
      return model.cast(open(file, options).unpackedLines());
    }
    List<InputFormat<?>> formats = catalog.formatsOf(List.of(model));
    InputCache.Loaded loaded =
        file.equals(STANDARD_INPUT) || Series.class.isAssignableFrom(model)
            ? load(file, formats, options)
            : cached(file, model, formats, options);
    if (loaded.model() instanceof InputCache.Refusal refusal) {
      throw refusal.cause();
    }
    return model.cast(loaded.model());
  }

  private InputCache.Loaded cached(
      String file, Class<?> model, List<InputFormat<?>> formats, Options options) {
    List<Option<?>> deciding = new ArrayList<>();
    deciding.add(CommonOptions.INPUT_FORMAT);
    deciding.add(CommonOptions.ENCODING);
    deciding.add(ImpliedOptions.MORE_FILES);
    formats.forEach(format -> deciding.addAll(format.options()));
    InputCache.Loaded loaded =
        cache.get(
            file,
            access.resolve(file),
            model,
            options.only(deciding),
            new InputCache.Loader(
                options.get(ImpliedOptions.KEPT_COLUMNS),
                columns ->
                    access
                        .log()
                        .noting(() ->
                            load(
                                file,
                                formats,
                                options.with(ImpliedOptions.KEPT_COLUMNS, columns)))));
    access.log().replay(loaded);
    Optional.ofNullable(peeked.remove(file)).ifPresent(OpenSource::close);

    return loaded;
  }

  @Override
  public Class<?> bestModel(String file, List<Class<?>> models, Options options) {
    OpenSource source =
        peeked.computeIfAbsent(
            file, name -> access.open(name, options.get(CommonOptions.ENCODING)));
    try {
      return FormatChoice.choose(catalog.formatsOf(models), catalog.services(), source, options)
          .model();
    } catch (IOException | RuntimeException thrown) {
      open(file, options).close();
      throw failure(source, thrown);
    }
  }

  private OpenSource open(String file, Options options) {
    OpenSource source = peeked.remove(file);
    return source == null ? access.open(file, options.get(CommonOptions.ENCODING)) : source;
  }

  private InputCache.Loaded load(String file, List<InputFormat<?>> formats, Options options) {
    boolean hasParts =
        formats.stream().anyMatch(PartFormat.class::isInstance)
            && (options.has(ImpliedOptions.MORE_FILES) || access.isFolder(file));
    return hasParts
        ? loadParts(file, formats, options)
        : load(
            open(file, options),
            formats,
            options,
            (format, source) -> format.read(source, options));
  }

  /** Reads a source in the format that was chosen for it. */
  @FunctionalInterface
  private interface SourceReader {
    Object read(InputFormat<?> format, Source source) throws IOException;
  }

  private InputCache.Loaded loadParts(String file, List<InputFormat<?>> formats, Options options) {
    List<String> names = new ArrayList<>(options.get(ImpliedOptions.MORE_FILES));
    names.add(0, file);
    LocalFiles tree = new LocalFiles(access);
    PartFiles listed = new PartFiles(tree, names);
    List<Path> files = new ArrayList<>(tree.listed());
    PartFormat<?> any =
        (PartFormat<?>)
            formats.stream().filter(PartFormat.class::isInstance).findFirst().orElseThrow();
    PartFormat.Assembly<?> assembly = any.assemble(PartFiles.nameOf(names), options);
    for (PartFiles.Part part : listed.parts()) {
      InputCache.Loaded loaded =
          load(
              open(part.name(), options),
              formats,
              options,
              (format, source) -> {
                if (!(format instanceof PartFormat<?> ofTables)) {
                  throw new BadInputException(
                      "%s is read as %s, which is no table; only tables and edge lists can come in several files"
                          .formatted(source.name(), format.name()));
                }
                assembly.add(ofTables, source, part.constants());
                return assembly;
              });
      files.addAll(loaded.files());
      if (loaded.model() instanceof InputCache.Refusal) {
        return new InputCache.Loaded(loaded.model(), files);
      }
    }
    return new InputCache.Loaded(assembly.finish(), files);
  }

  private InputCache.Loaded load(
      OpenSource source, List<InputFormat<?>> formats, Options options, SourceReader reader) {
    boolean staysOpen = false;
    try {
      InputFormat<?> format = FormatChoice.choose(formats, catalog.services(), source, options);
      LOG.info("Reading {} as {}", source.name(), format.name());
      Object model = access.progress().during(source.loading(), () -> read(reader, format, source));
      staysOpen = model instanceof Series;
      return new InputCache.Loaded(model, source.filesRead());
    } catch (BadInputException refused) {
      if (source.dependsOnSiblings()) {
        throw refused;
      }
      return new InputCache.Loaded(
          new InputCache.Refusal(source.explain(refused)), source.filesRead());
    } catch (OutOfMemoryError exhausted) {
      throw named(source, Memory.exhausted());
    } catch (LimitException limit) {
      throw named(source, limit);
    } catch (IOException | UncheckedIOException thrown) {
      throw failure(source, thrown);
    } finally {
      if (!staysOpen) {
        source.close();
      }
    }
  }

  private static LimitException named(Source source, LimitException limit) {
    return limit.reworded(source.name() + ": " + limit.getMessage());
  }

  private static Object read(SourceReader reader, InputFormat<?> format, Source source) {
    try {
      return reader.read(format, source);
    } catch (IOException thrown) {
      throw new UncheckedIOException(thrown);
    }
  }

  private static RuntimeException failure(Source source, Exception thrown) {
    Exception cause =
        thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
    return cause instanceof IOException io
        ? FileErrors.reading(source.name(), io)
        : (RuntimeException) thrown;
  }
}
