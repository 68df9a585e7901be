package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.graph.Document;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.input.TextBytes;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntPredicate;

/** UTF-8 text read a byte at a time, with a look ahead and a count of lines. */
final class Characters {
  static final int END = -1;

  /** The two bytes of a no-break space, which text copied from a web page has for blanks. */
  private static final int NO_BREAK_FIRST = 0xC2;

  private static final int NO_BREAK_SECOND = 0xA0;

  private final GraphLoad load;
  private final InputStream in;
  private final byte[] buffer = new byte[1 << 16];
  private int at;
  private int size;
  private long line = 1;

  Characters(GraphLoad load, Document document) {
    this.load = load;
    this.in = TextBytes.of(load.source(), document::progress);
  }

  /** The bytes of a word, for {@link #takeWord}: those that pass, and all beyond ASCII. */
  static boolean[] wordBytes(IntPredicate test) {
    boolean[] table = new boolean[256];
    for (int b = 0; b < table.length; b++) {
      table[b] = b > 0x7F ? b != NO_BREAK_FIRST : test.test(b);
    }
    return table;
  }

  long line() {
    return line;
  }

  int peek() throws IOException {
    return at < size ? buffer[at] & 0xFF : peek(0);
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
    return buffer[at + ahead] & 0xFF;
  }

  /** Takes a byte, which must be there. */
  int take() throws IOException {
    int c = peek();
    if (c == END) {
      throw cutOff();
    }
    at++;
    if (c == '\n' || (c == '\r' && peek() != '\n')) {
      line++;
    }
    return c;
  }

  /** Takes this sign if it is next. */
  boolean take(char sign) throws IOException {
    boolean isNext = peek() == sign;
    if (isNext) {
      at++;
    }
    return isNext;
  }

  /** Passes blanks, and comments that begin with #. Gives the byte after them. */
  int skipBlanks() throws IOException {
    while (true) {
      int c = peek();
      if (c == ' ') {
        at++;
      } else if (c > 0 && c < ' ') {
        take();
      } else if (c == '#') {
        skipLine();
      } else if (c == NO_BREAK_FIRST && peek(1) == NO_BREAK_SECOND) {
        at += 2;
      } else {
        return c;
      }
    }
  }

  void skipLine() throws IOException {
    while (peek() != END && peek() != '\n' && peek() != '\r') {
      at++;
    }
  }

  /** Adds the word that is next, if any, to a token. */
  void takeWord(boolean[] wordBytes, Token token) throws IOException {
    at = token.addWhile(wordBytes, buffer, at, size);
    if (at == size || (buffer[at] & 0xFF) == NO_BREAK_FIRST) {
      takeRestOfWord(wordBytes, token);
    }
  }

  private void takeRestOfWord(boolean[] wordBytes, Token token) throws IOException {
    for (int c = peek(); c != END; c = peek()) {
      if (c == NO_BREAK_FIRST ? peek(1) == NO_BREAK_SECOND : !wordBytes[c]) {
        return;
      }
      token.add(take());
    }
  }

  BadInputException mistake(String problem) {
    return mistake(line, problem);
  }

  BadInputException mistake(long earlierLine, String problem) {
    return load.mistake(earlierLine, problem);
  }

  BadInputException cutOff() {
    return mistake(
        "it ends before a bracket or quote is closed; close it or, if it is cut off, get it again");
  }
}
