package dev.breadth.file.picture;

import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Scene;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.Surface;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** Draws a scene into an image, with no display and no fonts. */
final class PixelSurface implements Surface {
  private static final double MOST_PIXELS = 30e6;

  private final Graphics2D graphics;
  private final double scale;
  private final StrokeFont font = new StrokeFont();

  private PixelSurface(Graphics2D graphics, double scale) {
    this.graphics = graphics;
    this.scale = scale;
    graphics.scale(scale, scale);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  static BufferedImage draw(Scene scene) {
    System.setProperty("java.awt.headless", "true"); // Else a stale DISPLAY would be tried.
    double scale =
        Math.min(scene.pixelsPerUnit(), Math.sqrt(MOST_PIXELS / scene.width() / scene.height()));
    BufferedImage image =
        new BufferedImage(
            (int) (scene.width() * scale),
            (int) (scene.height() * scale),
            BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(new Color(Palette.PAPER));
    graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
    scene.drawOn(new PixelSurface(graphics, scale));
    graphics.dispose();
    return Png.indexed(image);
  }

  @Override
  public void box(Shape.Box box) {
    RoundRectangle2D outline =
        new RoundRectangle2D.Double(
            box.corner().x(),
            box.corner().y(),
            box.width(),
            box.height(),
            2 * box.radius(),
            2 * box.radius());
    graphics.setColor(new Color(box.fill()));
    graphics.fill(outline);
    takePen(Shape.Box.BORDER, box.outline());
    graphics.draw(outline);
  }

  @Override
  public void line(Shape.Line line) {
    Path2D path = new Path2D.Double();
    path.moveTo(line.points().getFirst().x(), line.points().getFirst().y());
    line.points().stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
    takePen(line.width(), line.color());
    graphics.draw(path);
  }

  @Override
  public void text(Shape.Text text) {
    takePen(text.size() * (text.isBold() ? 0.125 : 0.088), text.color());
    font.draw(text, graphics);
  }

  /** Whole pixels keep every cell the same size. */
  @Override
  public void cells(Shape.Cells cells) {
    AffineTransform scaled = graphics.getTransform();
    graphics.setTransform(new AffineTransform());
    graphics.drawImage(
        Png.image(cells),
        pixels(cells.corner().x()),
        pixels(cells.corner().y()),
        pixels(cells.width()),
        pixels(cells.height()),
        null);
    graphics.setTransform(scaled);
  }

  private int pixels(double units) {
    return (int) Math.round(units * scale);
  }

  private void takePen(double width, int color) {
    graphics.setColor(new Color(color));
    graphics.setStroke(
        new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
  }
}
