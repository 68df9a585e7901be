package dev.breadth.spark.input;

import dev.breadth.domain.failure.BadInputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.FSDataInputStream;

/** Finds where text may be cut. Lines end in LF, CRLF or CR. */
final class LineEnds {
  private LineEnds() {}

  private static boolean endsLine(int character, int next) {
    return character == '\n' || (character == '\r' && next != '\n');
  }

  /** The first position from this one, which is above 0, where a line begins or the file ends. */
  static long lineBeginFrom(FSDataInputStream file, long position) throws IOException {
    file.seek(position - 1);
    InputStream in = new BufferedInputStream(file);
    long at = position;
    for (int character = in.read(), next = in.read();
        next >= 0 && !endsLine(character, next);
        next = in.read()) {
      character = next;
      at++;
    }
    return at;
  }

  /**
   * The last line end that is not within quotes. A quote that is an ordinary character spoils the
   * count, so failing one in the second half, any line end is taken. If that lies within a cell
   * after all, the reader finds the quote unclosed.
   */
  static int lastRowEnd(byte[] text, String file) {
    int last = 0;
    int lastOutsideQuotes = 0;
    boolean isInQuotes = false;
    for (int at = 0; at < text.length - 1; at++) {
      isInQuotes ^= text[at] == '"';
      if (endsLine(text[at], text[at + 1])) {
        last = at + 1;
        lastOutsideQuotes = isInQuotes ? lastOutsideQuotes : last;
      }
    }
    if (last == 0) {
      throw new BadInputException(
          "%s: a line is longer than %s bytes, which --spark cannot take; check the file's format"
              .formatted(file, text.length - 1));
    }
    return lastOutsideQuotes > text.length / 2 ? lastOutsideQuotes : last;
  }

  static long count(byte[] text, int end) {
    long lines = 0;
    for (int at = 0; at < end; at++) {
      lines += endsLine(text[at], at + 1 < end ? text[at + 1] : 0) ? 1 : 0;
    }
    return lines;
  }

  static boolean hasOddQuotes(byte[] text, int end) {
    boolean isOdd = false;
    for (int at = 0; at < end; at++) {
      isOdd ^= text[at] == '"';
    }
    return isOdd;
  }
}
