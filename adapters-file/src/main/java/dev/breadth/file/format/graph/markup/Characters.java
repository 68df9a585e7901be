package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.graph.Load;
import dev.breadth.spi.input.Lines;
import java.io.IOException;
import java.io.Reader;

/** Text read a character at a time, with a look ahead and a count of lines. */
final class Characters {
  static final int END = -1;

  private final Load load;
  private final Reader in;
  private final char[] buffer = new char[1 << 14];
  private final StringBuilder kept = new StringBuilder();
  private int at;
  private int size;
  private int readSinceToken;
  private long line = 1;

  Characters(Load load) {
    this.load = load;
    this.in = load.source().text();
  }

  long line() {
    return line;
  }

  int peek() throws IOException {
    return peek(0);
  }

  int peek(int ahead) throws IOException {
    while (at + ahead >= size) {
      System.arraycopy(buffer, at, buffer, 0, size - at);
      size -= at;
      at = 0;
      int count = in.read(buffer, size, buffer.length - size);
      if (count < 0) {
        return END;
      }
      size += count;
      readSinceToken += count;
      requireWithinLimit(readSinceToken - 2 * buffer.length);
    }
    return buffer[at + ahead];
  }

  /** Takes a character, which must be there. */
  char take() throws IOException {
    if (peek() == END) {
      throw cutOff();
    }
    char c = buffer[at++];
    if (c == '\n' || (c == '\r' && peek() != '\n')) {
      line++;
    }
    return c;
  }

  boolean take(char wanted) throws IOException {
    boolean isNext = peek() == wanted;
    if (isNext) {
      take();
    }
    return isNext;
  }

  static boolean isBlank(int c) {
    return (c > 0 && c <= ' ') || c == '\u00a0';
  }

  void skipLine() throws IOException {
    while (peek() != END && peek() != '\n' && peek() != '\r') {
      take();
    }
  }

  /** Adds to the token that is being read. */
  void keep(char c) {
    kept.append(c);
  }

  /** Ends the token that was being read. */
  String token() {
    String token = kept.toString();
    kept.setLength(0);
    readSinceToken = 0;
    return token;
  }

  BadInputException mistake(String problem) {
    return load.mistake(line, problem);
  }

  BadInputException cutOff() {
    return mistake(
        "it ends before a bracket or quote is closed; close it or, if it is cut off, get it again");
  }

  private void requireWithinLimit(int length) {
    if (length > Lines.LONGEST_LINE) {
      throw mistake(
          "a word, text or run of comments is longer than the limit of "
              + (Lines.LONGEST_LINE >> 20)
              + " MB; check the file's format, and that each quote is closed");
    }
  }
}
