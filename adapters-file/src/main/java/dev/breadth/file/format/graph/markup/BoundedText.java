package dev.breadth.file.format.graph.markup;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongSupplier;

/**
 * Text that must get somewhere now and then, since a tiny gzip file can hold an endless comment.
 */
final class BoundedText extends FilterInputStream {
  private static final int LONGEST_STRETCH = 16 << 20;

  private final LongSupplier progress;
  private long lastProgress;
  private int readSinceProgress;

  BoundedText(InputStream text, LongSupplier progress) {
    super(text);
    this.progress = progress;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (progress.getAsLong() != lastProgress) {
      lastProgress = progress.getAsLong();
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
