package dev.breadth.file.format.grid;

/**
 * How viewers turn a picture's stored pixels. The constants are the values 1 to 8 of the Exif and
 * TIFF tag, each named for the sides on which the first stored row and column are shown.
 */
enum Orientation {
  TOP_LEFT(false, false, false),
  TOP_RIGHT(false, false, true),
  BOTTOM_RIGHT(false, true, true),
  BOTTOM_LEFT(false, true, false),
  LEFT_TOP(true, false, false),
  RIGHT_TOP(true, true, false),
  RIGHT_BOTTOM(true, true, true),
  LEFT_BOTTOM(true, false, true);

  private final boolean swapsAxes;
  private final boolean reversesRows;
  private final boolean reversesColumns;

  Orientation(boolean swapsAxes, boolean reversesRows, boolean reversesColumns) {
    this.swapsAxes = swapsAxes;
    this.reversesRows = reversesRows;
    this.reversesColumns = reversesColumns;
  }

  /** Viewers ignore a value that is not defined. */
  static Orientation ofTag(int value) {
    return value >= 1 && value <= values().length ? values()[value - 1] : TOP_LEFT;
  }

  /** The picture as it is shown. */
  Pixels turn(String file, Pixels stored) {
    if (this == TOP_LEFT) {
      return stored;
    }
    int rows = stored.rows();
    int columns = stored.columns();
    Pixels shown = Pixels.allocate(file, swapsAxes ? columns : rows, swapsAxes ? rows : columns, 0);
    for (int row = 0, at = 0; row < rows; row++) {
      int y = reversesRows ? rows - 1 - row : row;
      for (int column = 0; column < columns; column++) {
        int x = reversesColumns ? columns - 1 - column : column;
        shown.symbols()[swapsAxes ? x * rows + y : y * columns + x] = stored.symbols()[at++];
      }
    }
    return shown;
  }
}
