package dev.breadth.file.picture;

import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.TextMetrics;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Draws ASCII letters as pen strokes. For other characters it tries the system's fonts, and then
 * draws an empty box.
 *
 * <p>Java's own text drawing throws on a system without fonts, as many servers are, and elsewhere
 * takes 50 ms to start.
 */
final class StrokeFont {
  /** In the units of {@code font.txt}: the size, the left margin, and the middle of a line. */
  private static final double EM = 20;

  private static final double MARGIN = 2;
  private static final double MIDDLE = 7.5;
  private static final double BASELINE = 14;
  private static final String MISSING = "M0,1 L8,1 L8,14 L0,14 L0,1";

  private final Map<Integer, String> strokes = new HashMap<>();
  private boolean hasSystemFonts = true;

  StrokeFont() {
    Resources.text("font.txt")
        .lines()
        .filter(line -> !line.startsWith("//"))
        .forEach(line -> strokes.put(line.codePointAt(0), line.substring(2)));
  }

  void draw(Shape.Text text, Graphics2D graphics) {
    double unit = text.size() / EM;
    AffineTransform place = new AffineTransform(unit, 0, 0, unit, text.left().x(), text.left().y());
    place.translate(MARGIN, -MIDDLE);
    for (int character : text.text().codePoints().toArray()) {
      Optional<java.awt.Shape> borrowed =
          character < 128 ? Optional.empty() : fromSystem(character, graphics);
      if (borrowed.isPresent()) {
        graphics.fill(place.createTransformedShape(borrowed.get()));
      } else if (character != ' ') {
        graphics.draw(place.createTransformedShape(path(strokes.getOrDefault(character, MISSING))));
      }
      place.translate(TextMetrics.columns(character) * TextMetrics.ADVANCE * EM, 0);
    }
  }

  private Optional<java.awt.Shape> fromSystem(int character, Graphics2D graphics) {
    try {
      Font font = new Font(Font.MONOSPACED, Font.PLAIN, (int) EM);
      if (hasSystemFonts && font.canDisplay(character)) {
        return Optional.of(
            font.createGlyphVector(graphics.getFontRenderContext(), Character.toString(character))
                .getOutline((float) -MARGIN, (float) BASELINE));
      }
    } catch (RuntimeException | LinkageError | InternalError noFonts) {
      hasSystemFonts = false;
    }
    return Optional.empty();
  }

  private static Path2D path(String commands) {
    Path2D path = new Path2D.Double();
    for (String command : commands.split(" ", -1)) {
      double[] at =
          Arrays.stream(command.substring(1).split(",", -1))
              .mapToDouble(Double::parseDouble)
              .toArray();
      switch (command.charAt(0)) {
        case 'M' -> path.moveTo(at[0], at[1]);
        case 'L' -> path.lineTo(at[0], at[1]);
        default -> path.quadTo(at[0], at[1], at[2], at[3]);
      }
    }
    return path;
  }
}
