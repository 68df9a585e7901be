package dev.breadth.file.input;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/**
 * Unpacks gzip data of any number of members. The JDK's own reader stops in silence at a later
 * member whose header is cut off or slow to arrive.
 */
final class Gzip extends FilterInputStream {
  private static final int BUFFER_BYTES = 1 << 16;

  private Gzip(InputStream unpacked) {
    super(unpacked);
  }

  static InputStream unpack(InputStream packed) throws IOException {
    try {
      return new Gzip(
          GzipCompressorInputStream.builder()
              .setInputStream(new BufferedInputStream(packed, BUFFER_BYTES))
              .setDecompressConcatenated(true)
              .get());
    } catch (IOException thrown) {
      throw damaged(thrown);
    }
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    try {
      return super.read(buffer, offset, length);
    } catch (IOException thrown) {
      throw damaged(thrown);
    }
  }

  private static IOException damaged(IOException thrown) {
    return thrown instanceof EOFException
        ? thrown
        : new IOException(
            "the gzip data is damaged (" + thrown.getMessage() + "); download or copy it again",
            thrown);
  }
}
