package dev.breadth.file.format.graph.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.graph.Document;
import dev.breadth.file.format.graph.GraphLoad;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.function.IntPredicate;

/** Text read a character at a time, with a look ahead and a count of lines. */
final class Characters {
  static final int END = -1;

  private final GraphLoad load;
  private final Reader in;
  private final char[] buffer = new char[1 << 14];
  private final StringBuilder kept = new StringBuilder();
  private int at;
  private int size;
  private long line = 1;

  Characters(GraphLoad load, Document document) {
    this.load = load;
    this.in = new InputStreamReader(new BoundedText(load.source(), document), UTF_8.newDecoder());
  }

  long line() {
    return line;
  }

  int peek() throws IOException {
    return at < size ? buffer[at] : peek(0);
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

  /** Ends the token with the characters that pass a test, which no line end does. */
  String tokenWhile(IntPredicate test) throws IOException {
    while (true) {
      int begin = at;
      while (at < size && test.test(buffer[at])) {
        at++;
      }
      if (at < size && kept.isEmpty()) {
        return new String(buffer, begin, at - begin);
      }
      kept.append(buffer, begin, at - begin);
      if (at < size || peek() == END) {
        return token();
      }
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
    return token;
  }

  BadInputException mistake(String problem) {
    return load.mistake(line, problem);
  }

  BadInputException cutOff() {
    return mistake(
        "it ends before a bracket or quote is closed; close it or, if it is cut off, get it again");
  }
}
