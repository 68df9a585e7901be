package dev.breadth.file.picture.layout;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.TextMetrics;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the cells of a map lie in its picture. Floors lie side by side, in rows. On a large map, a
 * square block of cells is drawn as one.
 *
 * <p>The sheet is a table of slots that holds the blocks of all floors, with gaps between floors.
 */
final class MapGeometry {
  static final double LARGEST_CELL = 40;

  private static final double SMALLEST_HEXAGON = 4;
  private static final double CAPTION_HEIGHT = 26;

  /** The distance between two rows of hexagons, as a share of that between two neighbors. */
  private static final double HEXAGON_PITCH = Math.sqrt(3) / 2;

  private final Floor floor;
  private final MoveSet moves;
  private final boolean isTerminal;
  private final int floorsAcross;
  private final int block;
  private final int rows;
  private final int columns;
  private final int gapRows;
  private final int gapColumns;
  private final boolean hasHexagons;
  private final double cellWidth;
  private final double cellHeight;

  MapGeometry(Floor floor, MoveSet moves, Medium medium) {
    int floors = floor.floors();
    this.floor = floor;
    this.moves = moves;
    this.isTerminal = medium.isTerminal();
    double fitting =
        isTerminal
            ? medium.width() / (3.0 * TextMetrics.COLUMN * (floor.columns() + 1))
            : Math.sqrt(2.0 * floors * floor.rows() / floor.columns()) + 0.5;
    this.floorsAcross = (int) Math.max(1, Math.min(floors, fitting));
    long longest =
        Math.max((long) floorsDown() * floor.rows(), (long) floorsAcross * floor.columns());
    this.block = (int) Math.min(Grid.LONGEST_SIDE, (longest - 1) / medium.mostCells() + 1);
    this.rows = (floor.rows() - 1) / block + 1;
    this.columns = (floor.columns() - 1) / block + 1;
    this.gapColumns = floors == 1 ? 0 : 1 + columns / 24;
    double side =
        Math.min(LARGEST_CELL, medium.width() / Math.max(floorsDown() * rows, sheetColumns()));
    this.hasHexagons =
        moves.isHexagonal() && block == 1 && (isTerminal || side >= SMALLEST_HEXAGON);
    if (isTerminal) {
      int characters = hasHexagons && moves.shiftsRows() ? 4 : 3;
      this.cellWidth =
          TextMetrics.COLUMN
              * (characters * TextMetrics.COLUMN * sheetColumns() <= medium.width()
                  ? characters
                  : 2);
      this.cellHeight = TextMetrics.ROW * (hasHexagons && !moves.shiftsRows() ? 2 : 1);
    } else {
      this.cellWidth = hasHexagons && !moves.shiftsRows() ? side * HEXAGON_PITCH : side;
      this.cellHeight = hasHexagons && moves.shiftsRows() ? side * HEXAGON_PITCH : side;
    }
    int captionRows =
        (int) Math.ceil(CAPTION_HEIGHT / cellHeight) + (hasHexagons && !isTerminal ? 1 : 0);
    this.gapRows = floors == 1 ? 0 : hasCaptions() ? captionRows : 1;
  }

  private int floorsDown() {
    return (floor.floors() - 1) / floorsAcross + 1;
  }

  /** Whether there are floors, and room to name each. */
  boolean hasCaptions() {
    return floor.floors() > 1
        && (columns + gapColumns) * cellWidth
            >= SceneBuilder.nodeWidth("floor " + floor.floors()) - TextMetrics.COLUMN
        && floorsDown() <= 16;
  }

  int block() {
    return block;
  }

  /** Whether hexagons are drawn as such. If they are very small, they are drawn as squares. */
  boolean hasHexagons() {
    return hasHexagons;
  }

  /** The distance between two columns of blocks. */
  double cellWidth() {
    return cellWidth;
  }

  double cellHeight() {
    return cellHeight;
  }

  int sheetColumns() {
    return floorsAcross * (columns + gapColumns) - gapColumns;
  }

  int sheetRows() {
    return floorsDown() * (rows + gapRows);
  }

  /** The top left cell of each block. */
  Stream<Cell> blocks() {
    return IntStream.range(0, floor.floors() * rows * columns)
        .mapToObj(
            at -> new Cell(at / columns / rows, at / columns % rows * block, at % columns * block));
  }

  int slot(Cell cell) {
    return (firstRow(cell.floor()) + cell.row() / block) * sheetColumns()
        + firstColumn(cell.floor())
        + cell.column() / block;
  }

  private int firstRow(int level) {
    return level / floorsAcross * (rows + gapRows) + gapRows;
  }

  private int firstColumn(int level) {
    return level % floorsAcross * (columns + gapColumns);
  }

  /** The top left corner of a floor. */
  Point corner(int level) {
    return new Point(
        SceneBuilder.LEFT + firstColumn(level) * cellWidth,
        SceneBuilder.TOP + firstRow(level) * cellHeight);
  }

  /** The width and height of a floor, as a point. */
  Point floorSize() {
    return new Point(columns * cellWidth, rows * cellHeight);
  }

  /** How far hexagons reach past the sheet: by half a cell one way, and by their tips the other. */
  Point overhang() {
    double tips = isTerminal ? 0 : 1 / 3.0;
    return moves.shiftsRows()
        ? new Point(cellWidth / 2, cellHeight * tips)
        : new Point(cellWidth * tips, cellHeight / 2);
  }

  Point center(Cell cell) {
    Point center =
        corner(cell.floor())
            .plus(
                (cell.column() + 0.5) / block * cellWidth, (cell.row() + 0.5) / block * cellHeight);
    if (!hasHexagons) {
      return center;
    }
    double shift = moves.isShifted(cell.row(), cell.column()) ? 1 : 0;
    return moves.shiftsRows()
        ? center.plus(overhang().x() * shift, overhang().y() / 2)
        : center.plus(overhang().x() / 2, overhang().y() * shift);
  }
}
