package dev.breadth.file.format.graph.lines;

import dev.breadth.file.format.graph.FurtherCells;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.format.table.EndColumns;
import dev.breadth.kernel.text.Powers;
import dev.breadth.kernel.text.ShortDecimal;

/**
 * The fast way through the commonest rows: two ends that are numbers of up to eight digits, and
 * further cells with no quotes or padding. It stops before any other row, which the general code
 * then takes. That sets each cell and the cost again, so those that were set here do no harm.
 */
final class PlainRows {
  /** Where a row turns out not to be plain. */
  private static final int NOT_PLAIN = -1;

  private final FurtherCells further;
  private final Comments comments;
  private final byte separator;
  private final int columns;
  private final int left;
  private final int right;
  private final boolean isFromLeft;
  private final boolean allowsText;

  /**
   * @param allowsText whether further cells may be other than decimal numbers
   */
  PlainRows(
      FurtherCells further,
      Comments comments,
      byte separator,
      int columns,
      EndColumns ends,
      boolean allowsText) {
    this.further = further;
    this.comments = comments;
    this.separator = separator;
    this.columns = columns;
    this.left = Math.min(ends.from(), ends.to());
    this.right = Math.max(ends.from(), ends.to());
    this.isFromLeft = ends.from() == left;
    this.allowsText = allowsText;
  }

  /** Takes lines for as long as they are plain. */
  void take(Block block, RowWriter writer) {
    while (block.hasLine() && takeRow(block, writer)) {
      block.lines++;
    }
  }

  private boolean takeRow(Block block, RowWriter writer) {
    byte[] bytes = block.bytes;
    int at = left == 0 ? block.at : takeLeadingCells(bytes, block.at, writer);
    if (at == NOT_PLAIN) {
      return false;
    }
    long leftWord = Bytes.word(bytes, at);
    int leftDigits = Bytes.digits(leftWord);
    at = takeCells(bytes, at + leftDigits, left + 1, right, writer);
    if (at == NOT_PLAIN || bytes[at++] != separator) {
      return false;
    }
    long rightWord = Bytes.word(bytes, at);
    int rightDigits = Bytes.digits(rightWord);
    at = takeCells(bytes, at + rightDigits, right + 1, columns, writer);
    if (at != NOT_PLAIN && bytes[at] == '\r' && at + 1 < block.end) {
      at++;
    }
    if (at == NOT_PLAIN
        || bytes[at] != '\n'
        || !Bytes.isNumber(leftWord, leftDigits)
        || !Bytes.isNumber(rightWord, rightDigits)) {
      return false;
    }
    int one = Bytes.value(leftWord, leftDigits);
    int other = Bytes.value(rightWord, rightDigits);
    writer.atLine(block.lines).edge(isFromLeft ? one : other, isFromLeft ? other : one);
    block.at = at + 1;
    return true;
  }

  /** Takes the cells before the first end, and gives the position of that. */
  private int takeLeadingCells(byte[] bytes, int begin, RowWriter writer) {
    boolean mayBeComment = bytes[begin] <= ' ' || comments.isMark(bytes[begin]);
    int end = mayBeComment ? NOT_PLAIN : takeCell(bytes, begin, 0, writer);
    end = takeCells(bytes, end, 1, left, writer);
    return end != NOT_PLAIN && bytes[end] == separator ? end + 1 : NOT_PLAIN;
  }

  /** Takes a separator and a cell for each column from {@code first} to before {@code bound}. */
  private int takeCells(byte[] bytes, int begin, int first, int bound, RowWriter writer) {
    int at = begin;
    for (int column = first; column < bound && at != NOT_PLAIN; column++) {
      at = bytes[at] == separator ? takeCell(bytes, at + 1, column, writer) : NOT_PLAIN;
    }
    return at;
  }

  private int takeCell(byte[] bytes, int begin, int column, RowWriter writer) {
    if (!further.reads(column)) {
      return allowsText ? afterText(bytes, begin) : afterDecimal(bytes, begin);
    }
    int end = takeNumber(bytes, begin, column, writer);
    // A cost in any other spelling may be a mistake, which only a whole row can show.
    if (end == NOT_PLAIN && allowsText && column != further.costColumn()) {
      end = afterText(bytes, begin);
      if (end != NOT_PLAIN) {
        further.take(column, bytes, begin, end, writer);
      }
    }
    return end;
  }

  /** Takes a cell of up to 16 digits, or up to eight on each side of a point. */
  private int takeNumber(byte[] bytes, int begin, int column, RowWriter writer) {
    long word = Bytes.word(bytes, begin);
    int count = Bytes.digits(word);
    if (!Bytes.isNumber(word, count)) {
      return NOT_PLAIN;
    }
    long digits = Bytes.value(word, count);
    int end = begin + count;
    int decimals = 0;
    if (bytes[end] != separator && !Bytes.isLineEnd(bytes[end])) {
      // More digits follow: either decimals, or the rest of a long number such as a time.
      boolean hasPoint = bytes[end] == '.';
      end += hasPoint ? 1 : 0;
      word = Bytes.word(bytes, end);
      count = Bytes.digits(word);
      end += count;
      if (count == 0 || (bytes[end] != separator && !Bytes.isLineEnd(bytes[end]))) {
        return NOT_PLAIN;
      }
      digits = digits * Powers.ofTen(count) + Bytes.value(word, count);
      decimals = hasPoint ? count : 0;
    }
    further.take(column, ShortDecimal.of(digits, decimals), writer);
    return end;
  }

  private int afterText(byte[] bytes, int begin) {
    int end = Bytes.find(bytes, begin, separator, '\r' + 1);
    boolean isBare =
        end == begin || (bytes[begin] != '"' && bytes[begin] != ' ' && bytes[end - 1] != ' ');
    return isBare ? end : NOT_PLAIN;
  }

  private static int afterDecimal(byte[] bytes, int begin) {
    int point = afterDigits(bytes, begin);
    return point == begin ? NOT_PLAIN : bytes[point] == '.' ? afterDigits(bytes, point + 1) : point;
  }

  private static int afterDigits(byte[] bytes, int begin) {
    int next = begin;
    int digits;
    do {
      digits = Bytes.digits(Bytes.word(bytes, next));
      next += digits;
    } while (digits == Long.BYTES);
    return next;
  }
}
