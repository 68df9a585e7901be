package dev.breadth.file.picture.layout;

import dev.breadth.domain.grid.Cell;
import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.TextMetrics;
import java.util.Arrays;

/**
 * Paints the cells of a sheet as hexagons, in an image with many pixels for each. Every surface,
 * and the replay, can then show them as it shows squares. In a terminal they lie like bricks.
 */
final class HexagonImage {
  private static final double MOST_PIXELS_A_CELL = 80;
  private static final double LEAST_PIXELS_FOR_EDGES = 12;

  private final MapGeometry geometry;
  private final Shape.Cells sheet;
  private final boolean shiftsRows;
  private final boolean isTerminal;
  private final double pixelWidth;
  private final double pixelHeight;
  private final int columns;
  private final int rows;
  private final byte[] tones;
  private final int[] visits;

  private HexagonImage(MapGeometry geometry, Shape.Cells sheet, boolean shiftsRows, Medium medium) {
    this.geometry = geometry;
    this.sheet = sheet;
    this.shiftsRows = shiftsRows;
    this.isTerminal = medium.isTerminal();
    double pixel =
        Math.max(
            side() / MOST_PIXELS_A_CELL,
            Math.max(sheet.width(), sheet.height()) / medium.mostCells());
    this.pixelWidth = isTerminal ? TextMetrics.COLUMN : Math.max(0.5, pixel);
    this.pixelHeight = isTerminal ? TextMetrics.ROW : pixelWidth;
    this.columns = (int) Math.ceil((sheet.width() + geometry.overhang().x()) / pixelWidth);
    this.rows = (int) Math.ceil((sheet.height() + geometry.overhang().y()) / pixelHeight);
    this.tones = new byte[rows * columns];
    this.visits = new int[tones.length];
    Arrays.fill(tones, (byte) Palette.OUTSIDE_TONE);
    Arrays.fill(visits, -1);
  }

  static Shape.Cells of(
      MapGeometry geometry, Shape.Cells sheet, boolean shiftsRows, Medium medium) {
    HexagonImage image = new HexagonImage(geometry, sheet, shiftsRows, medium);
    geometry.blocks().forEach(image::paint);
    return new Shape.Cells(
        sheet.corner(),
        image.columns * image.pixelWidth,
        image.rows * image.pixelHeight,
        image.columns,
        image.tones,
        image.visits);
  }

  /** The distance between the centers of two neighbors. */
  private double side() {
    return shiftsRows ? geometry.cellWidth() : geometry.cellHeight();
  }

  private void paint(Cell cell) {
    Point center = geometry.center(cell).plus(-sheet.corner().x(), -sheet.corner().y());
    int slot = geometry.slot(cell);
    double edge =
        !isTerminal && side() >= LEAST_PIXELS_FOR_EDGES * pixelWidth ? 0.6 * pixelWidth : 0;
    int lastRow = (int) Math.min(rows - 1, (center.y() + geometry.cellHeight()) / pixelHeight);
    int lastColumn = (int) Math.min(columns - 1, (center.x() + geometry.cellWidth()) / pixelWidth);
    for (int row = (int) Math.max(0, (center.y() - geometry.cellHeight()) / pixelHeight);
        row <= lastRow;
        row++) {
      for (int column = (int) Math.max(0, (center.x() - geometry.cellWidth()) / pixelWidth);
          column <= lastColumn;
          column++) {
        double inset =
            inset(
                Math.abs((column + 0.5) * pixelWidth - center.x()),
                Math.abs((row + 0.5) * pixelHeight - center.y()));
        if (inset >= 0) {
          tones[row * columns + column] =
              inset < edge ? (byte) Palette.EDGE_TONE : sheet.tones()[slot];
          visits[row * columns + column] = inset < edge ? -1 : sheet.visits()[slot];
        }
      }
    }
  }

  /** How far inside its cell a point lies that is so far from the center; negative if outside. */
  private double inset(double right, double down) {
    if (isTerminal) {
      return Math.min(geometry.cellWidth() / 2 - right, geometry.cellHeight() / 2 - down);
    }
    double toFlat = shiftsRows ? right : down;
    double toTip = shiftsRows ? down : right;
    return side() / 2 - Math.max(toFlat, (toFlat + Math.sqrt(3) * toTip) / 2);
  }
}
