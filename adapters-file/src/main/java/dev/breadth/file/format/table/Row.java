package dev.breadth.file.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.route.Views;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;

/**
 * The cells of one row, as stretches of an array of UTF-8 bytes. A reader fills the same object
 * again for each row, so that a file of millions of rows makes no garbage.
 */
public final class Row {
  private byte[] bytes = new byte[0];

  /** The begin and the end of each cell. */
  private int[] spans = new int[16];

  private int size;

  /** A row with bytes of its own. */
  public static Row of(List<String> cells) {
    Row row = new Row();
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    for (String cell : cells) {
      int begin = text.size();
      text.writeBytes(cell.getBytes(UTF_8));
      row.add(begin, text.size());
    }
    row.bytes = text.toByteArray();
    return row;
  }

  /** Empties the row; its next cells lie in {@code text}. */
  @SuppressWarnings("ReferenceEquality")
  public void reset(byte[] text) {
    if (bytes != text) { // Storing a reference costs more than comparing one.
      bytes = text;
    }
    size = 0;
  }

  public void add(int begin, int end) {
    if (2 * size == spans.length) {
      grow();
    }
    spans[2 * size] = begin;
    spans[2 * size + 1] = end;
    size++;
  }

  private void grow() {
    spans = Arrays.copyOf(spans, 2 * spans.length);
  }

  /** Drops the empty cells at the end, which spreadsheets add to make rows equally long. */
  public void trim() {
    while (size > 0 && isEmpty(size - 1)) {
      size--;
    }
  }

  public int size() {
    return size;
  }

  public byte[] bytes() {
    return bytes;
  }

  /** Where a cell begins. A cell past the end of the row is empty. */
  public int begin(int column) {
    return column < size ? spans[2 * column] : 0;
  }

  public int end(int column) {
    return column < size ? spans[2 * column + 1] : 0;
  }

  public boolean isEmpty(int column) {
    return begin(column) == end(column);
  }

  public String text(int column) {
    return new String(bytes, begin(column), end(column) - begin(column), UTF_8);
  }

  public List<String> texts() {
    return List.copyOf(Views.of(size, this::text));
  }

  /** Whether a cell holds this word, whatever the case of its ASCII letters. */
  public boolean shows(int column, byte[] word) {
    int begin = begin(column);
    boolean agrees = end(column) - begin == word.length;
    for (int at = 0; agrees && at < word.length; at++) {
      agrees = lowerCase(bytes[begin + at]) == lowerCase(word[at]);
    }
    return agrees;
  }

  private static int lowerCase(byte b) {
    return b >= 'A' && b <= 'Z' ? b + 'a' - 'A' : b;
  }
}
