package dev.breadth.file.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * A text as UTF-8 bytes, to be read in blocks. It drops the Ctrl-Z that DOS puts at the end, and
 * refuses endless blanks, which a tiny gzip file can hold.
 */
public final class TextBytes extends PushbackInputStream {
  private static final byte CTRL_Z = 0x1A;

  private long blanksInARow;

  public TextBytes(InputStream in) {
    super(in);
  }

  /** The source's text, converted to UTF-8 if it has another encoding. */
  public static TextBytes of(Source source) {
    Charset encoding = source.encoding().orElse(UTF_8);
    return new TextBytes(
        encoding.equals(UTF_8) ? source.bytes() : asUtf8(source.bytes(), encoding));
  }

  private static InputStream asUtf8(InputStream in, Charset encoding) {
    try {
      return ReaderInputStream.builder()
          .setReader(new InputStreamReader(in, encoding.newDecoder()))
          .setCharset(UTF_8)
          .get();
    } catch (IOException thrown) {
      throw new UncheckedIOException(thrown);
    }
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count = super.read(buffer, offset, length);
    countBlanks(buffer, offset, count);
    if (count <= 0 || buffer[offset + count - 1] != CTRL_Z) {
      return count;
    }
    int next = read();
    if (next < 0) {
      return count == 1 ? -1 : count - 1;
    }
    unread(next);
    return count;
  }

  private void countBlanks(byte[] buffer, int offset, int count) throws IOException {
    for (int at = offset; at < offset + count; at++) {
      if ((buffer[at] & 0xFF) > ' ' || buffer[at] == 0) {
        blanksInARow = 0;
        return;
      }
    }
    blanksInARow += Math.max(count, 0);
    if (blanksInARow > Lines.LONGEST_LINE) {
      throw endless("blanks and blank lines");
    }
  }

  /** The failure for a file that goes on and on with {@code filler}, such as comments. */
  public static IOException endless(String filler) {
    return new IOException(
        "it has more "
            + filler
            + " in a row than the limit of "
            + (Lines.LONGEST_LINE >> 20)
            + " MB; check the file's format");
  }
}
