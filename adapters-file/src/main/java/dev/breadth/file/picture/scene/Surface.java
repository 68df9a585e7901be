package dev.breadth.file.picture.scene;

/** The drawing operations that each picture format implements. */
public interface Surface {
  void box(Shape.Box box);

  void line(Shape.Line line);

  void text(Shape.Text text);

  void cells(Shape.Cells cells);
}
