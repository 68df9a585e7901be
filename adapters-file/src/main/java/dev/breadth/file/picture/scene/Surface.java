package dev.breadth.file.picture.scene;

/** What a format must be able to draw. */
public interface Surface {
  void box(Shape.Box box);

  void line(Shape.Line line);

  void text(Shape.Text text);

  void cells(Shape.Cells cells);
}
