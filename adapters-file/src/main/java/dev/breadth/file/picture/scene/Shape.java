package dev.breadth.file.picture.scene;

import java.util.List;

/** Something to draw. Colors are RGB. */
public sealed interface Shape {
  void drawOn(Surface surface);

  /** A box with round corners, placed by its center. */
  record Box(Point center, double width, double height, double radius, int fill, int outline)
      implements Shape {
    /** The width of the outline. */
    public static final double BORDER = 2;

    public Point corner() {
      return center.plus(-width / 2, -height / 2);
    }

    @Override
    public void drawOn(Surface surface) {
      surface.box(this);
    }
  }

  /** What a line is for; a terminal draws each in its own way. */
  enum Purpose {
    /** It leads from cell to cell of a map. */
    MAP_ROUTE,
    /** The picture needs it. */
    LINK,
    /** The picture can do without it. */
    DECORATION
  }

  /** Straight pieces through points. */
  record Line(List<Point> points, double width, int color, Purpose purpose) implements Shape {
    @Override
    public void drawOn(Surface surface) {
      surface.line(this);
    }
  }

  /** One line of printable text, placed by the middle of its left end. */
  record Text(Point left, String text, double size, int color, boolean isBold) implements Shape {
    public static Text centered(Point center, String text, double size, int color, boolean isBold) {
      return new Text(
          center.plus(-TextMetrics.width(text, size) / 2, 0), text, size, color, isBold);
    }

    public double width() {
      return TextMetrics.width(text, size);
    }

    @Override
    public void drawOn(Surface surface) {
      surface.text(this);
    }
  }

  /**
   * Rows of colored cells.
   *
   * @param tones each cell's tone in the {@link Palette}, row by row
   * @param visits the visit that first reaches each cell, or -1; empty if they are no map
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and there may be millions.
  record Cells(Point corner, double width, double height, int columns, byte[] tones, int[] visits)
      implements Shape {
    public int rows() {
      return tones.length / columns;
    }

    @Override
    public void drawOn(Surface surface) {
      surface.cells(this);
    }
  }
}
