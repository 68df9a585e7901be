package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;

/**
 * Finds the cells of RFC 4180 in bytes. A library would make a string of each, and could not share
 * a file among threads. A quote counts only at the start of a cell, so {@code 5" disk} is plain
 * text.
 */
final class CsvCells implements BlockReader.Cut {
  private static final byte QUOTE = '"';

  private final byte separator;

  CsvCells(char separator) {
    this.separator = (byte) separator;
  }

  /** Line ends within quotes end no row. */
  @Override
  public int last(byte[] bytes, int end) {
    int last = 0;
    for (int at = 0; at < end; ) {
      int quote = Bytes.indexOf(bytes, at, end, QUOTE);
      last = Bytes.afterLastLine(bytes, at, quote, last);
      at = 1 + (quote < end && opensCell(bytes, quote) ? closing(bytes, quote, end) : quote);
    }
    return last;
  }

  private boolean opensCell(byte[] bytes, int quote) {
    int at = quote;
    while (at > 0 && isPadding(bytes[at - 1])) {
      at--;
    }
    return at == 0 || endsCell(bytes[at - 1]);
  }

  /** The quote that closes the one at {@code opening}, or else {@code end}. */
  private static int closing(byte[] bytes, int opening, int end) {
    int at = Bytes.indexOf(bytes, opening + 1, end, QUOTE);
    while (at + 1 < end && bytes[at + 1] == QUOTE) {
      at = Bytes.indexOf(bytes, at + 2, end, QUOTE);
    }
    return at;
  }

  /**
   * Takes a cell, and stops at the separator or line end after it.
   *
   * @return where its text lies, for {@link #begin} and {@link #end}
   */
  long take(Block block) {
    byte[] bytes = block.bytes;
    int begin = skipPadding(bytes, block.at);
    if (bytes[begin] == QUOTE) {
      return takeQuoted(block, begin);
    }
    int end = begin;
    while (!endsCell(bytes[end])) {
      end = Bytes.find(bytes, end + 1, separator, '\r' + 1);
    }
    block.at = end;
    return stripped(bytes, begin, end);
  }

  private long takeQuoted(Block block, int opening) {
    byte[] bytes = block.bytes;
    int closing = closing(bytes, opening, block.end);
    if (closing == block.end) {
      throw new BadInputException(
          "a quote is never closed; close it or, if the file is cut off, get it again");
    }
    block.at = skipPadding(bytes, closing + 1);
    if (!endsCell(bytes[block.at])) {
      throw new BadInputException(
          "text follows a closing quote; within quotes, write each quote twice");
    }
    return stripped(bytes, opening + 1, unescape(block, opening + 1, closing));
  }

  /** Halves doubled quotes in place, counts the lines passed, and gives the new end. */
  private static int unescape(Block block, int begin, int end) {
    byte[] bytes = block.bytes;
    int free = Bytes.find(bytes, begin, QUOTE, '\r' + 1);
    for (int at = free; at < end; at++) {
      byte b = bytes[at];
      if (b == QUOTE || (b == '\r' && bytes[at + 1] == '\n')) {
        b = bytes[++at];
      }
      block.lines += Bytes.isLineEnd(b) ? 1 : 0;
      bytes[free++] = b;
    }
    return free;
  }

  /** Goes on to the next cell, if the row has one. */
  boolean hasNext(Block block) {
    boolean hasNext = block.bytes[block.at] == separator;
    block.at += hasNext ? 1 : 0;
    return hasNext;
  }

  static int begin(long cell) {
    return (int) (cell >>> Integer.SIZE);
  }

  static int end(long cell) {
    return (int) cell;
  }

  static boolean isEmpty(long cell) {
    return begin(cell) == end(cell);
  }

  private static long stripped(byte[] bytes, int begin, int end) {
    int first = begin;
    int last = end;
    while (first < last && isSpace(bytes[first])) {
      first++;
    }
    while (first < last && isSpace(bytes[last - 1])) {
      last--;
    }
    return (long) first << Integer.SIZE | last;
  }

  private int skipPadding(byte[] bytes, int begin) {
    int at = begin;
    while (isPadding(bytes[at])) {
      at++;
    }
    return at;
  }

  private boolean isPadding(byte b) {
    return isSpace(b) && b != separator;
  }

  private static boolean isSpace(byte b) {
    return b == ' ' || b == '\t';
  }

  private boolean endsCell(byte b) {
    return b == separator || Bytes.isLineEnd(b);
  }
}
