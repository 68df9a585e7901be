package dev.breadth.file.input;

import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Serves the formats whose table of contents lies at the end. */
public final class SeekableSource {
  private SeekableSource() {}

  /** The source's bytes. Those of a pipe or a packed file are held in memory. */
  public static SeekableByteChannel open(Source source) throws IOException {
    if (source instanceof Portion portion) {
      return portion.channel();
    }
    Optional<Path> file = source.plainFile();
    return file.isPresent()
        ? Files.newByteChannel(file.get())
        : new SeekableInMemoryByteChannel(source.bytes().readAllBytes());
  }
}
