package dev.breadth.file.batch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Holds a line's output until its turn comes: in memory, or past a few megabytes in a temporary
 * file.
 */
final class Spool extends OutputStream {
  private static final int MOST_IN_MEMORY = 1 << 22;

  private byte[] bytes = {};
  private int size;
  private @Nullable FileChannel overflow;

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] more, int offset, int length) throws IOException {
    if (overflow == null && length <= MOST_IN_MEMORY - size) {
      bytes = size + length <= bytes.length ? bytes : Arrays.copyOf(bytes, 2 * size + length);
      System.arraycopy(more, offset, bytes, size, length);
      size += length;
      return;
    }
    if (overflow == null) {
      overflow =
          FileChannel.open(
              Files.createTempFile("breadth", ".json"),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    }
    Channels.newOutputStream(overflow).write(more, offset, length);
  }

  /** Writes all that it holds, once. */
  void emptyInto(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
    if (overflow != null) {
      try (InputStream rest = Channels.newInputStream(overflow.position(0))) {
        rest.transferTo(out);
      }
    }
  }
}
