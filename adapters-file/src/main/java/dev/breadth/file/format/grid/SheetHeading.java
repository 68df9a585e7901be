package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Refuses a spreadsheet's title or column names, which would pass for a row and shift all others.
 */
final class SheetHeading {
  private static final int FEWEST_LABELS = 3;

  private final Line line;
  private final List<String> cells;
  private final List<List<String>> below;
  private final boolean mayBeSparseRow;

  private SheetHeading(List<Line> sample, RowStyle.Separated style) {
    this.line = sample.get(0);
    this.cells = new ArrayList<>(style.cells(line));
    this.below = sample.stream().skip(1).map(style::cells).toList();
    this.mayBeSparseRow = cells.size() == style.width();
    cells.removeIf(String::isEmpty);
  }

  /** Throws {@link BadInputException} if the first line is a title, or else may be column names. */
  static void refuse(List<Line> sample, boolean takesLabelsForRow) {
    if (sample.size() > 1
        && RowStyle.of(sample.subList(1, sample.size())) instanceof RowStyle.Separated style) {
      new SheetHeading(sample, style).refuse(takesLabelsForRow);
    }
  }

  private void refuse(boolean takesLabelsForRow) {
    if (isTitle()) {
      throw line.mistake(
          BadInputException.quote(cells.get(0))
              + " looks like a title, not a row of the map; remove this line");
    }
    if (!takesLabelsForRow && areLabels()) {
      throw line.mistake(
          BadInputException.quote(line.text().strip())
              + " looks like the names of the columns; remove them and any row numbers, or give --input-format text to read it as a row");
    }
  }

  private boolean isTitle() {
    return cells.size() == 1
        && isPhrase(cells.get(0))
        && (!mayBeSparseRow || cells.get(0).contains(" "))
        && below.stream().flatMap(List::stream).noneMatch(SheetHeading::isPhrase);
  }

  private static boolean isPhrase(String cell) {
    return cell.codePoints().filter(Character::isLetter).limit(2).count() == 2;
  }

  /** Labels count up, as in 0,1,2 or V1,V2,V3, and the last is no symbol of the map. */
  private boolean areLabels() {
    return cells.size() >= FEWEST_LABELS
        && !areKeys()
        && IntStream.range(1, Math.min(cells.size(), 8))
            .allMatch(at -> follows(cells.get(at - 1), cells.get(at)))
        && below.stream().allMatch(row -> row.lastIndexOf(cells.get(cells.size() - 1)) < 1);
  }

  private boolean areKeys() {
    return cells.get(0).equals("a") && below.stream().anyMatch(row -> row.contains("."));
  }

  private static boolean follows(String label, String next) {
    int last = label.length() - 1;
    return next.equals(label.substring(0, last) + (char) (label.charAt(last) + 1));
  }
}
