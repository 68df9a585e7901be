package dev.breadth.file.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Some of the rows of a file, whose other rows may be read on other machines. Its format has been
 * chosen, so nothing peeks at it. If it is text, its bytes are UTF-8, and begin with the top of the
 * file.
 */
public interface Portion extends Source {
  /** Whether it has all rows after all. */
  boolean isWhole();

  /** The whole file, for a format that finds its rows by a table of contents. */
  SeekableByteChannel channel() throws IOException;

  /**
   * For such a format: whether it has the group of rows that begins at this share of all rows, from
   * 0 to below 1.
   */
  boolean holds(double share);

  @Override
  default String head() {
    throw new UnsupportedOperationException();
  }

  @Override
  default String firstLine() {
    throw new UnsupportedOperationException();
  }

  @Override
  default Reader text() {
    return new InputStreamReader(bytes(), UTF_8.newDecoder());
  }

  @Override
  default Lines lines() {
    return TextBytes.of(this).lines();
  }

  @Override
  default Optional<Path> plainFile() {
    return Optional.empty();
  }

  @Override
  default boolean hasSibling(String fileName) {
    return false;
  }

  @Override
  default Source sibling(String fileName) throws IOException {
    throw new NoSuchFileException(fileName);
  }
}
