package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.spi.input.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Refuses a table's title, column names or row numbers, which would pass for cells and shift all
 * others.
 */
final class SheetHeading {
  /** A map's own symbols may count up by chance, as in 0 1 2, but seldom this far. */
  private static final int FEWEST_LABELS = 4;

  /** A spreadsheet is likelier to have a heading. */
  private static final int FEWEST_LABELS_IN_SHEET = 3;

  private final Line line;
  private final List<String> cells;
  private final List<List<String>> below;
  private final boolean isSheet;
  private final boolean mayBeSparseRow;

  private SheetHeading(List<Line> sample, RowStyle style) {
    this.line = sample.getFirst();
    this.cells = new ArrayList<>(style.cells(line));
    this.below = sample.stream().skip(1).map(style::cells).filter(row -> !row.isEmpty()).toList();
    this.isSheet = style instanceof RowStyle.Separated;
    this.mayBeSparseRow = cells.size() == style.width();
    cells.removeIf(String::isEmpty);
  }

  /** Throws {@link BadInputException} if the sample has a title, or else may have labels. */
  static void refuse(List<Line> sample, boolean takesLabelsForCells) {
    if (sample.size() > 1) {
      RowStyle style = RowStyle.of(sample.subList(1, sample.size()));
      if (!(style instanceof RowStyle.Packed)) {
        new SheetHeading(sample, style).refuse(takesLabelsForCells);
      }
    }
  }

  private void refuse(boolean takesLabelsForCells) {
    if (isSheet && isTitle()) {
      throw line.mistake(
          BadInputException.quote(cells.getFirst())
              + " looks like a title, not a row of the map; remove this line");
    }
    if (takesLabelsForCells || cells.isEmpty() || below.isEmpty()) {
      return;
    }
    if (areLabels() || areNames()) {
      throw line.mistake(
          BadInputException.quote(line.text().strip())
              + " looks like the names of the columns; remove them and any row numbers, or give --input-format text to read it as a row");
    }
    if (areRowsNumbered()) {
      throw line.mistake(
          "the first column looks like the numbers of the rows; remove it, or give --input-format text to read it as cells");
    }
  }

  private boolean isTitle() {
    return cells.size() == 1
        && isPhrase(cells.getFirst())
        && (!mayBeSparseRow || cells.getFirst().contains(" "))
        && below.stream().flatMap(List::stream).noneMatch(SheetHeading::isPhrase);
  }

  private static boolean isPhrase(String cell) {
    return cell.codePoints().filter(Character::isLetter).limit(2).count() == 2;
  }

  /** Labels count up, as in 0,1,2 or V1,V2,V3, and the last is no symbol of the map. */
  private boolean areLabels() {
    return cells.size() >= (isSheet ? FEWEST_LABELS_IN_SHEET : FEWEST_LABELS)
        && !areKeys()
        && IntStream.range(1, Math.min(cells.size(), 8))
            .allMatch(at -> follows(cells.get(at - 1), cells.get(at)))
        && below.stream().allMatch(row -> row.lastIndexOf(cells.getLast()) < 1);
  }

  /** Different words, as in left,right or V1,V2, above nothing but numbers and single symbols. */
  private boolean areNames() {
    return cells.size() > 1
        && cells.size() >= below.getFirst().size() - 1
        && !mayBeSparseRow
        && cells.stream().filter(SheetHeading::isName).distinct().count() == cells.size()
        && below.stream().flatMap(List::stream).noneMatch(SheetHeading::isName);
  }

  private static boolean isName(String cell) {
    String plain = Symbol.plain(cell);
    return plain.length() > 1 && Character.isLetter(plain.charAt(0));
  }

  /** The first column counts up from 0 or 1, to a number that is no symbol of the map. */
  private boolean areRowsNumbered() {
    int first = List.of("0", "1").indexOf(cells.getFirst());
    String last = Integer.toString(first + below.size());
    return first >= 0
        && 1 + below.size() >= FEWEST_LABELS
        && IntStream.range(0, below.size())
            .allMatch(at -> below.get(at).getFirst().equals(Integer.toString(first + 1 + at)))
        && !cells.contains(last)
        && below.stream().allMatch(row -> row.lastIndexOf(last) < 1);
  }

  private boolean areKeys() {
    return cells.getFirst().equals("a") && below.stream().anyMatch(row -> row.contains("."));
  }

  private static boolean follows(String label, String next) {
    int last = label.length() - 1;
    return next.equals(label.substring(0, last) + (char) (label.charAt(last) + 1));
  }
}
