package dev.breadth.file.format.graph.lines;

/**
 * Splits a line at its blanks. A name in quotes may hold blanks, as R and pandas write it, and so
 * may a tuple such as {@code (0, 1)}, as NetworkX writes it.
 */
final class BlankCells implements Cells {
  private final boolean hasQuotes;
  private final boolean hasTrailingComments;

  BlankCells(boolean hasQuotes, boolean hasTrailingComments) {
    this.hasQuotes = hasQuotes;
    this.hasTrailingComments = hasTrailingComments;
  }

  @Override
  public int last(byte[] bytes, int end) {
    return AT_ANY_LINE.last(bytes, end);
  }

  @Override
  public void split(Block block) {
    byte[] bytes = block.bytes;
    block.row.reset(bytes);
    boolean isInAttributes = false;
    while (block.hasWord()) {
      int begin = block.at;
      if (isInAttributes
          || (bytes[begin] == '{'
              && block.row.size() >= 2)) { // NetworkX's {...} may hold a # or a quote.
        block.skipWord();
        block.row.add(begin, block.at);
        isInAttributes = bytes[block.at - 1] != '}';
        continue;
      }
      if (bytes[begin] == '#' && hasTrailingComments && block.isBreak(begin + 1)) {
        return; // A lone # opens a comment, but #java is a name.
      }
      if (bytes[begin] != '"' || !hasQuotes || !takeQuoted(block)) {
        block.skipWord();
        if (bytes[begin] == '(' && bytes[block.at - 1] == ',') {
          skipRestOfTuple(block, begin);
        }
        block.row.add(begin, block.at);
      }
    }
  }

  private static boolean takeQuoted(Block block) {
    int opening = block.at;
    int lineEnd = block.lineEnd();
    int closing = CsvCells.closing(block.bytes, opening, lineEnd);
    if (closing >= lineEnd || !block.isBreak(closing + 1)) {
      return false;
    }
    block.row.add(opening + 1, CsvCells.unescape(block, opening + 1, closing));
    block.at = closing + 1;
    return true;
  }

  private static void skipRestOfTuple(Block block, int begin) {
    int depth = 0;
    for (int at = begin; !Bytes.isLineEnd(block.bytes[at]); at++) {
      depth += block.bytes[at] == '(' ? 1 : block.bytes[at] == ')' ? -1 : 0;
      if (depth == 0) {
        block.at = block.isBreak(at + 1) ? at + 1 : block.at;
        return;
      }
    }
  }
}
