package dev.breadth.file.format.graph.markup;

import dev.breadth.file.format.graph.Document;
import dev.breadth.file.input.TextBytes;
import dev.breadth.spi.input.Source;
import java.io.FilterInputStream;
import java.io.IOException;

/**
 * A text that is refused if it goes on for long without adding to its document, since a tiny gzip
 * file can hold an endless comment.
 */
final class BoundedText extends FilterInputStream {
  private static final int LONGEST_STRETCH = 16 << 20;

  private final Document document;
  private long lastProgress;
  private int readSinceProgress;

  BoundedText(Source source, Document document) {
    super(TextBytes.of(source));
    this.document = document;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (document.progress() != lastProgress) {
      lastProgress = document.progress();
      readSinceProgress = 0;
    }
    if (readSinceProgress > LONGEST_STRETCH) {
      throw new IOException(
          "it goes on past the limit of "
              + (LONGEST_STRETCH >> 20)
              + " MB with no new node or edge; check the file's format, and that each quote and comment is closed");
    }
    int count = super.read(buffer, offset, length);
    readSinceProgress += count;
    return count;
  }
}
