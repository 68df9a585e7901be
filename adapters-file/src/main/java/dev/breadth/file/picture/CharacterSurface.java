package dev.breadth.file.picture;

import static java.util.stream.Collectors.joining;

import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Scene;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.Surface;
import dev.breadth.file.picture.scene.TextMetrics;
import java.util.Arrays;
import java.util.List;

/**
 * Draws a scene in a terminal. Curves are drawn with Braille dots, and a route on a map with
 * arrows. Nothing depends on color alone.
 */
final class CharacterSurface implements Surface {
  private static final int PLAIN = -1;
  private static final int NO_DOTS = 0x2800;
  private static final int[][] DOTS = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
  private static final String ARROWS = "↖↑↗←•→↙↓↘";
  private static final String RESET = "\u001B[0m";

  private final Position[][] positions;
  private final boolean hasColor;

  /** The place of one character. That to the right of a wide one has no text. */
  private static final class Position {
    String text = " ";
    int foreground = PLAIN;
    int background = PLAIN;
    boolean isBold;
  }

  private CharacterSurface(Scene scene, boolean hasColor) {
    this.hasColor = hasColor;
    this.positions = new Position[row(scene.height()) + 1][column(scene.width()) + 40];
    for (Position[] row : positions) {
      Arrays.setAll(row, _ -> new Position());
    }
  }

  static String draw(Scene scene, boolean hasColor) {
    CharacterSurface surface = new CharacterSurface(scene, hasColor);
    scene.drawOn(surface);
    String rows = Arrays.stream(surface.positions).map(surface::print).collect(joining("\n"));
    return rows.stripIndent().replaceAll("\\A\n+", "").stripTrailing() + "\n";
  }

  @Override
  public void box(Shape.Box box) {
    int row = row(box.center().y());
    int first = (int) Math.round(box.corner().x() / TextMetrics.COLUMN);
    int last = first + column(box.width()) - 1;
    for (int column = first; column <= last; column++) {
      position(row, column).text = " ";
      position(row, column).background = box.fill();
    }
    if (box.outline() != box.fill()) {
      boolean isOnRoute = box.outline() == Palette.ROUTE;
      write(position(row, first), isOnRoute ? "[" : "(", Palette.INK);
      write(position(row, last), isOnRoute ? "]" : ")", Palette.INK);
    }
  }

  @Override
  public void line(Shape.Line line) {
    List<Point> points = line.points();
    for (int at = 1; at < points.size(); at++) {
      if (line.purpose() == Shape.Purpose.MAP_ROUTE) {
        arrow(points.get(at - 1), points.get(at), line.color());
      } else if (line.purpose() == Shape.Purpose.LINK) {
        dots(points.get(at - 1), points.get(at), line.color());
      }
    }
  }

  private void arrow(Point from, Point to, int color) {
    int right = (int) Math.signum(to.x() - from.x());
    int down = (int) Math.signum(to.y() - from.y());
    // On a scaled-down map, several steps fall within one square.
    Position position = position(row(from.y()), column(from.x()));
    int at = 3 * (down + 1) + right + 1;
    write(position, ARROWS.substring(at, at + 1), color);
    position.isBold = true;
  }

  private void dots(Point from, Point to, int color) {
    int count = (int) (from.distanceTo(to) / 2) + 1;
    for (int dot = 0; dot <= count; dot++) {
      Point point = from.toward(to, (double) dot / count);
      Position position = position(row(point.y()), column(point.x()));
      int before =
          position.text.isEmpty() || (position.text.charAt(0) & ~0xFF) != NO_DOTS
              ? NO_DOTS
              : position.text.charAt(0);
      int added =
          DOTS[Math.floorMod(row(4 * point.y()), 4)][Math.floorMod(column(2 * point.x()), 2)];
      write(position, Character.toString(before | added), color);
    }
  }

  @Override
  public void text(Shape.Text text) {
    int row = row(text.left().y());
    int column = (int) Math.round(text.left().x() / TextMetrics.COLUMN);
    for (int character : text.text().codePoints().toArray()) {
      int width = TextMetrics.columns(character);
      if (width == 0) {
        position(row, column - 1).text += Character.toString(character);
      }
      for (int part = 0; part < width; part++) {
        Position position = position(row, column++);
        write(position, part == 0 ? Character.toString(character) : "", text.color());
        position.isBold = text.isBold();
      }
    }
  }

  @Override
  public void cells(Shape.Cells cells) {
    int width = (int) Math.round(cells.width() / TextMetrics.COLUMN);
    int left = (int) Math.round(cells.corner().x() / TextMetrics.COLUMN);
    for (int row = 0; row < cells.rows(); row++) {
      for (int column = 0; column < width; column++) {
        int tone = cells.tones()[row * cells.columns() + column * cells.columns() / width];
        Position position = position(row(cells.corner().y()) + row, left + column);
        if (tone == Palette.OUTSIDE_TONE) {
          continue;
        }
        position.background = Palette.color(tone);
        if (!hasColor) {
          boolean isMiddle = column % Math.max(1, width / cells.columns()) == 1;
          position.text =
              tone == Palette.WALL_TONE ? "█" : tone != Palette.FLOOR_TONE && isMiddle ? "·" : " ";
        }
      }
    }
  }

  /** Plain text takes the terminal's own color, which suits its background. */
  private static void write(Position position, String text, int color) {
    position.text = text;
    if (color == Palette.ROUTE) {
      position.foreground = color;
    } else if (position.background != PLAIN) {
      position.foreground = Palette.inkOn(position.background);
    } else {
      position.foreground = color == Palette.MUTED ? color : PLAIN;
    }
  }

  private Position position(int row, int column) {
    boolean isInside =
        row >= 0 && row < positions.length && column >= 0 && column < positions[row].length;
    return isInside ? positions[row][column] : new Position();
  }

  private static int row(double y) {
    return (int) Math.floor(y / TextMetrics.ROW);
  }

  private static int column(double x) {
    return (int) Math.floor(x / TextMetrics.COLUMN);
  }

  private String print(Position[] row) {
    StringBuilder text = new StringBuilder();
    String style = RESET;
    for (Position position : row) {
      String wanted = hasColor ? style(position) : RESET;
      text.append(wanted.equals(style) ? "" : wanted).append(position.text);
      style = wanted;
    }
    return text.append(style.equals(RESET) ? "" : RESET).toString();
  }

  private static String style(Position position) {
    return "\u001B[0"
        + (position.isBold ? ";1" : "")
        + (position.foreground == PLAIN ? "" : ";38;5;" + code(position.foreground))
        + (position.background == PLAIN ? "" : ";48;5;" + code(position.background))
        + "m";
  }

  /** The nearest of the 6 x 6 x 6 colors that all terminals have: 0, then 95 to 255 by 40. */
  private static int code(int rgb) {
    int code = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
      int level = (rgb >> shift) & 0xFF;
      code = 6 * code + (level < 64 ? 0 : Math.max(1, (level - 35) / 40));
    }
    return 16 + code;
  }
}
