package dev.breadth.file.picture.scene;

import java.util.List;

/**
 * A picture that has been laid out as shapes.
 *
 * @param pixelsPerUnit the scale for a format that has pixels
 * @param marks later ones lie on top
 */
public record Scene(
    String title, double width, double height, double pixelsPerUnit, List<Mark> marks) {
  /** A shape, and when it comes up. */
  public record Mark(Shape shape, Cue cue) {}

  public void drawOn(Surface surface) {
    marks.forEach(mark -> mark.shape().drawOn(surface));
  }
}
