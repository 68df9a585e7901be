package dev.breadth.file.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Lines;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Splits bytes into lines, and refuses an endless line before it fills the heap. */
final class LineReader implements Lines {
  private final String file;
  private final InputStream in;
  private final Runnable onClose;
  private byte[] buffer = new byte[1 << 16];
  private int begin;
  private int end;
  private long number;
  private boolean followsCarriageReturn;
  private boolean isSpent;

  LineReader(String file, InputStream in, Runnable onClose) {
    this.file = file;
    this.in = in;
    this.onClose = onClose;
  }

  @Override
  public Optional<Line> next() {
    if (followsCarriageReturn && (begin < end || fill()) && buffer[begin] == '\n') {
      begin++;
    }
    followsCarriageReturn = false;
    int length = 0;
    do {
      for (int at = begin + length; at < end; at++) {
        if (buffer[at] <= '\r' && (buffer[at] == '\n' || buffer[at] == '\r')) {
          followsCarriageReturn = buffer[at] == '\r';
          return Optional.of(take(at, at + 1));
        }
      }
      length = end - begin;
    } while (fill());
    return length == 0 ? Optional.empty() : Optional.of(take(end, end));
  }

  private Line take(int lineEnd, int nextBegin) {
    Line line = new Line(file, ++number, new String(buffer, begin, lineEnd - begin, UTF_8));
    begin = nextBegin;
    if (line.text().indexOf('\ufffd') >= 0 || line.text().indexOf('\0') >= 0) {
      throw line.mistake(FileErrors.NOT_TEXT);
    }
    return line;
  }

  /** Reads more, keeping the unfinished line; false at the end. */
  private boolean fill() {
    try {
      isSpent = isSpent || !readMore();
      return !isSpent;
    } catch (BadInputException fatal) {
      isSpent = true;
      begin = end;
      throw fatal;
    }
  }

  private boolean readMore() {
    if (end == buffer.length) {
      int kept = end - begin;
      if (kept > LONGEST_LINE) {
        throw BadInputException.at(
            file,
            number + 1,
            "the line is longer than the limit of "
                + (LONGEST_LINE >> 20)
                + " MB; check the file's format");
      }
      byte[] target =
          kept > buffer.length / 2
              ? new byte[Math.min(2 * buffer.length, LONGEST_LINE + 1)]
              : buffer;
      System.arraycopy(buffer, begin, target, 0, kept);
      buffer = target;
      begin = 0;
      end = kept;
    }
    try {
      int count = in.read(buffer, end, buffer.length - end);
      end += Math.max(count, 0);
      return count > 0;
    } catch (IOException thrown) {
      throw FileErrors.reading(file, thrown);
    }
  }

  @Override
  public void close() {
    onClose.run();
  }
}
