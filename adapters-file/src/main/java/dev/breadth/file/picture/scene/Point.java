package dev.breadth.file.picture.scene;

/** A place in a scene; {@code y} runs down. */
public record Point(double x, double y) {
  public Point plus(double right, double down) {
    return new Point(x + right, y + down);
  }

  /** The point so far along the way to another: 0 is here, and 1 is there. */
  public Point toward(Point other, double share) {
    return plus((other.x - x) * share, (other.y - y) * share);
  }

  public double distanceTo(Point other) {
    return Math.hypot(other.x - x, other.y - y);
  }
}
