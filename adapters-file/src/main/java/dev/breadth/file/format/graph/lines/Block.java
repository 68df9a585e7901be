package dev.breadth.file.format.graph.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.format.table.Row;

/**
 * Whole lines of a file, and a position in them. The last line has its line end, so a scan along a
 * line needs no other bound. A mistake is thrown without its place, which {@link Blocks} adds.
 */
final class Block {
  private static final byte NO_BREAK_FIRST = (byte) 0xC2;
  private static final byte NO_BREAK_SECOND = (byte) 0xA0;
  private static final int MOST_DIGITS = 18;

  final byte[] bytes;
  final int end;
  final int index;

  /** The cells of the row that was split last. */
  final Row row = new Row();

  int at;

  /** How many lines have been passed. */
  int lines;

  Block(byte[] bytes, int end, int index) {
    this.bytes = bytes;
    this.end = end;
    this.index = index;
  }

  long place() {
    return RowWriter.place(index, lines);
  }

  boolean hasLine() {
    return at < end;
  }

  /** Goes to the start of the next line. */
  void nextLine() {
    int next = lineEnd();
    at = next + (bytes[next] == '\r' && next + 1 < end && bytes[next + 1] == '\n' ? 2 : 1);
    lines++;
  }

  /** The rest of the line. */
  String text() {
    return new String(bytes, at, lineEnd() - at, UTF_8);
  }

  /** Goes to the next word of the line, if there is one. */
  boolean hasWord() {
    while (isBreak(at)) {
      if (Bytes.isLineEnd(bytes[at])) {
        return false;
      }
      at += bytes[at] == NO_BREAK_FIRST ? 2 : 1;
    }
    return true;
  }

  /** Goes to the first word of a line that is neither blank nor a comment. */
  boolean hasData() {
    return hasWord() && bytes[at] != '#' && bytes[at] != '%';
  }

  /** Passes a word, and tells whether there was one. */
  boolean skipWord() {
    boolean hasWord = hasWord();
    at = wordEnd();
    return hasWord;
  }

  /** Takes the next word as one of the vertices 1 to {@code count}, and gives its key. */
  int numberedVertex(int count) {
    if (!hasWord()) {
      throw new BadInputException("the line ends where a vertex is due; complete or remove it");
    }
    int begin = at;
    long word = Bytes.word(bytes, at);
    int digits = Bytes.digits(word);
    long number = digits == 0 ? 0 : Bytes.value(word, digits);
    for (at += digits; isDigit(bytes[at]) && at - begin < MOST_DIGITS; at++) {
      number = 10 * number + bytes[at] - '0';
    }
    if (number < 1 || number > count || !isBreak(at)) {
      throw notAVertex(begin, count);
    }
    return (int) number - 1;
  }

  /** Takes the next word as the weight of the next edge. */
  void takeWeight(RowWriter writer) {
    boolean hasWord = hasWord();
    int begin = at;
    at = hasWord ? wordEnd() : at;
    writer.atLine(lines).weight(bytes, begin, at);
  }

  private BadInputException notAVertex(int begin, int count) {
    String word = new String(bytes, begin, wordEnd() - begin, UTF_8);
    return new BadInputException(
        "expected a vertex from 1 to %s, but found %s; correct the line or the header"
            .formatted(count, BadInputException.quote(word)));
  }

  int lineEnd() {
    int next = at;
    while (!Bytes.isLineEnd(bytes[next])) {
      next = Bytes.find(bytes, next + 1, (byte) '\r', '\r');
    }
    return next;
  }

  private int wordEnd() {
    int next = at;
    while (!isBreak(next)) {
      next = Bytes.find(bytes, next + 1, NO_BREAK_FIRST, ' ' + 1);
    }
    return next;
  }

  /** Text copied from a web page has no-break spaces. A zero byte is left for a name to refuse. */
  boolean isBreak(int position) {
    byte b = bytes[position];
    return b > 0 ? b <= ' ' : b == NO_BREAK_FIRST && bytes[position + 1] == NO_BREAK_SECOND;
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }
}
