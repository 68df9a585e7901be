package dev.breadth.spi.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.List;

/**
 * Reads one file format into a model. It is a service: list it in {@code
 * META-INF/services/dev.breadth.spi.input.InputFormat}, and every solver that reads the model reads
 * the format. All formats are made at start-up, so keep the class light.
 *
 * <p>A model is cached and shared between threads, so it must be immutable, unless it is a {@link
 * Series}: that is read afresh each time.
 */
public interface InputFormat<M> {
  /** How sure a format is that a source is its own, from least to most. The surest one reads it. */
  enum Match {
    NO,
    BY_DEFAULT,
    BY_FIRST_LINES,
    BY_FILE_NAME,
    BY_BANNER
  }

  /** The name for {@code --input-format}, unique among the formats of its model. */
  String name();

  /** One line for help. */
  String summary();

  Class<M> model();

  /** The options that change what is read. They are part of the cache's key. */
  default List<Option<?>> options() {
    return List.of();
  }

  Match match(Source source) throws IOException;

  /**
   * Reads the source.
   *
   * @param options this format's own, with {@code --input-format} and {@code --threads}
   * @throws BadInputException naming the file, line, cause and remedy
   */
  M read(Source source, Options options) throws IOException;
}
