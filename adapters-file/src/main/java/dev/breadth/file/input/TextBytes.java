package dev.breadth.file.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.function.LongSupplier;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A text as UTF-8 bytes, to be read in blocks. It drops the Ctrl-Z that DOS puts at the end. A tiny
 * gzip file can hold endless blanks or comments, so it refuses a long stretch that brings nothing.
 */
public final class TextBytes extends PushbackInputStream {
  private static final byte CTRL_Z = 0x1A;

  private final Source source;
  private final @Nullable LongSupplier items;
  private long itemsSeen;

  /** How many bytes have been read since the last that brought something. */
  private long idleBytes;

  private TextBytes(Source source, @Nullable LongSupplier items) {
    super(asUtf8(source.bytes(), source.encoding().orElse(UTF_8)));
    this.source = source;
    this.items = items;
  }

  /**
   * The source's text, converted to UTF-8 if it has another encoding. Only blanks bring nothing.
   */
  public static TextBytes of(Source source) {
    return new TextBytes(source, null);
  }

  /**
   * The text of a graph. A stretch brings nothing unless {@code items} changes, which counts the
   * nodes and edges that the reader has found.
   */
  public static TextBytes of(Source source, LongSupplier items) {
    return new TextBytes(source, items);
  }

  /** The text as characters. Bytes that are not UTF-8 fail. */
  public Reader characters() {
    return new InputStreamReader(this, UTF_8.newDecoder());
  }

  /** The text as lines. Closing them leaves the source open. */
  public Lines lines() {
    return new LineReader(source.name(), this, () -> {});
  }

  private static InputStream asUtf8(InputStream in, Charset encoding) {
    if (encoding.equals(UTF_8)) {
      return in;
    }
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
    requireProgress(buffer, offset, count);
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

  private void requireProgress(byte[] buffer, int offset, int count) throws IOException {
    boolean hasProgress = items == null ? !areBlank(buffer, offset, count) : hasGrown(items);
    idleBytes = hasProgress ? 0 : idleBytes + Math.max(count, 0);
    if (idleBytes > Lines.LONGEST_LINE) {
      throw endless(
          items == null
              ? "nothing but blanks and blank lines"
              : "no new node or edge, as when a quote or comment is never closed");
    }
  }

  private boolean hasGrown(LongSupplier count) {
    long before = itemsSeen;
    itemsSeen = count.getAsLong();
    return itemsSeen != before;
  }

  private static boolean areBlank(byte[] buffer, int offset, int count) {
    for (int at = offset; at < offset + count; at++) {
      if ((buffer[at] & 0xFF) > ' ' || buffer[at] == 0) {
        return false;
      }
    }
    return true;
  }

  /** The failure for a file that goes on and on with {@code content}, such as "no pair". */
  public static IOException endless(String content) {
    return new IOException(
        "it goes on past the limit of %s MB with %s; check the file's format"
            .formatted(Lines.LONGEST_LINE >> 20, content));
  }
}
