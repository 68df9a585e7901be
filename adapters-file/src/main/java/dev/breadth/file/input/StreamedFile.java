package dev.breadth.file.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Catalog;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A file that is not on this machine's disk, unpacked and with its format chosen as any other is.
 */
public final class StreamedFile implements AutoCloseable {
  private final OpenSource source;
  private final InputFormat<?> format;

  /** Takes over {@code raw}, and closes it if no format of the model fits. */
  public StreamedFile(
      String name,
      InputStream raw,
      Catalog catalog,
      Class<?> model,
      Options options,
      Consumer<String> notes)
      throws IOException {
    FileAccess access = new FileAccess(Path.of(""), InputStream.nullInputStream(), notes);
    this.source =
        new OpenSource(name, Optional.empty(), raw, options.get(CommonOptions.ENCODING), access);
    try {
      this.format =
          FormatChoice.choose(
              catalog.formatsOf(List.of(model)), catalog.services(), source, options);
    } catch (IOException | RuntimeException thrown) {
      source.close();
      throw thrown;
    }
  }

  public Source source() {
    return source;
  }

  public InputFormat<?> format() {
    return format;
  }

  /** A format's refusal, or a better one if this is some binary file. */
  public BadInputException explain(BadInputException refusal) {
    return source.explain(refusal);
  }

  @Override
  public void close() {
    source.close();
  }
}
