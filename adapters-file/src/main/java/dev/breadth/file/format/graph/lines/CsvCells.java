package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import java.util.Optional;

/**
 * Finds the cells of RFC 4180 in bytes. A quote counts only at the start of a cell, so {@code 5"
 * disk} is plain text.
 */
final class CsvCells implements Cells {
  private static final byte QUOTE = '"';
  private static final String OR_NO_QUOTES =
      ", or give --quotes no if quotes are ordinary characters here";

  private final byte separator;
  private final boolean hasQuotes;
  private final boolean mayHaveStrayQuotes;

  CsvCells(char separator, Optional<Boolean> quotes) {
    this.separator = (byte) separator;
    this.hasQuotes = quotes.orElse(true);
    this.mayHaveStrayQuotes = quotes.isEmpty() && (separator == '\t' || separator == '|');
  }

  /** Line ends within quotes end no row. */
  @Override
  public int last(byte[] bytes, int end) {
    if (!hasQuotes) {
      return AT_ANY_LINE.last(bytes, end);
    }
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
  static int closing(byte[] bytes, int opening, int end) {
    int at = Bytes.indexOf(bytes, opening + 1, end, QUOTE);
    while (at + 1 < end && bytes[at + 1] == QUOTE) {
      at = Bytes.indexOf(bytes, at + 2, end, QUOTE);
    }
    return at;
  }

  @Override
  public void split(Block block) {
    block.row.reset(block.bytes);
    take(block);
    while (block.bytes[block.at] == separator) {
      block.at++;
      take(block);
    }
    block.row.trim();
  }

  /** Takes a cell, and stops at the separator or line end after it. */
  private void take(Block block) {
    byte[] bytes = block.bytes;
    int begin = skipPadding(bytes, block.at);
    if (bytes[begin] == QUOTE && hasQuotes) {
      takeQuoted(block, begin);
      return;
    }
    int end = begin;
    while (!endsCell(bytes[end])) {
      end = Bytes.find(bytes, end + 1, separator, '\r' + 1);
    }
    block.at = end;
    addStripped(block, begin, end);
  }

  private void takeQuoted(Block block, int opening) {
    byte[] bytes = block.bytes;
    int closing = closing(bytes, opening, block.end);
    if (closing == block.end) {
      throw new BadInputException(
          "a quote is never closed; close it or, if the file is cut off, get it again"
              + OR_NO_QUOTES);
    }
    block.at = skipPadding(bytes, closing + 1);
    if (!endsCell(bytes[block.at])) {
      throw new BadInputException(
          "text follows a closing quote; within quotes, write each quote twice" + OR_NO_QUOTES);
    }
    if (swallowsRows(bytes, opening, closing)) {
      throw new BadInputException(
          "a quote opens here and closes on a later line, with what look like rows between; give --quotes no if quotes are ordinary characters here, or --quotes yes");
    }
    addStripped(block, opening + 1, unescape(block, opening + 1, closing));
  }

  /**
   * Many programs write tabs and bars with no regard to quotes, so two stray ones may pair up
   * across rows.
   */
  private boolean swallowsRows(byte[] bytes, int opening, int closing) {
    return mayHaveStrayQuotes
        && Bytes.indexOf(bytes, opening, closing, separator) < closing
        && Bytes.afterLastLine(bytes, opening, closing, -1) >= 0;
  }

  /** Halves doubled quotes in place, counts the lines passed, and gives the new end. */
  static int unescape(Block block, int begin, int end) {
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

  private static void addStripped(Block block, int begin, int end) {
    byte[] bytes = block.bytes;
    int first = begin;
    int last = end;
    while (first < last && isSpace(bytes[first])) {
      first++;
    }
    while (first < last && isSpace(bytes[last - 1])) {
      last--;
    }
    block.row.add(first, last);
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
