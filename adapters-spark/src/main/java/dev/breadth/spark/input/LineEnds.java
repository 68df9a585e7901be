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
   * The last line end that is not within quotes. In a file whose quotes are ordinary characters
   * there may be none in the second half, and then any line end is taken. If that lies within a
   * cell after all, the reader finds the quote unclosed.
   */
  static int lastRowEnd(byte[] text, String file) {
    int last = 0;
    int lastOutsideQuotes = 0;
    Quotes quotes = new Quotes(text);
    for (int at = 0; at < text.length - 1; at++) {
      quotes.pass(at);
      if (endsLine(text[at], text[at + 1])) {
        last = at + 1;
        lastOutsideQuotes = quotes.areOpen ? lastOutsideQuotes : last;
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

  static boolean endsInQuotes(byte[] text, int end) {
    Quotes quotes = new Quotes(text);
    for (int at = 0; at < end; at++) {
      quotes.pass(at);
    }
    return quotes.areOpen;
  }

  /**
   * Follows the quoted cells of text that begins with a row. The quote in {@code 12"} opens none.
   */
  private static final class Quotes {
    private final byte[] text;
    private boolean areOpen;

    /** A quote right here is the second of a doubled one. */
    private int afterClosing;

    Quotes(byte[] text) {
      this.text = text;
    }

    void pass(int at) {
      if (text[at] == '"') {
        afterClosing = areOpen ? at + 1 : afterClosing;
        areOpen = !areOpen && (at == afterClosing || beginsCell(at));
      }
    }

    private boolean beginsCell(int at) {
      int before = at - 1;
      while (before >= 0 && text[before] == ' ') {
        before--;
      }
      return before < 0 || ",;|\t\r\n".indexOf(text[before]) >= 0;
    }
  }
}
