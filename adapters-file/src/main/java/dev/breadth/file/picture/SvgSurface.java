package dev.breadth.file.picture;

import static java.util.stream.Collectors.joining;

import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Scene;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.Surface;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.function.Function;

/** Writes a scene as SVG. A map's cells are one embedded image, so its size stays bounded. */
final class SvgSurface implements Surface {
  private final StringBuilder svg = new StringBuilder();
  private String cueAttribute = "";

  private SvgSurface() {}

  /**
   * {@code attributes} gives the attributes, each after a space, by which a script finds a shape.
   */
  static String draw(Scene scene, Function<Scene.Mark, String> attributes) {
    SvgSurface surface = new SvgSurface();
    StringBuilder svg = surface.svg;
    svg.append("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");
    surface.put("viewBox", "0 0 " + number(scene.width()) + " " + number(scene.height()));
    surface.put("width", scene.width()).put("height", scene.height());
    surface.put("font-family", "'DejaVu Sans Mono',Menlo,Consolas,monospace");
    surface.put("stroke-linecap", "round").put("stroke-linejoin", "round");
    svg.append("><title>")
        .append(escape(scene.title()))
        .append("</title><desc>")
        .append(PictureFormat.SIGNATURE);
    svg.append("</desc>\n<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n");
    for (Scene.Mark mark : scene.marks()) {
      surface.cueAttribute = attributes.apply(mark);
      mark.shape().drawOn(surface);
    }
    return svg.append("</svg>\n").toString();
  }

  /** Printable text as the content of an element. */
  static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  static String color(int rgb) {
    return "#" + HexFormat.of().toHexDigits(rgb).substring(2);
  }

  @Override
  public void box(Shape.Box box) {
    open("rect", box.corner())
        .put("width", box.width())
        .put("height", box.height())
        .put("rx", box.radius());
    put("fill", color(box.fill()))
        .put("stroke", color(box.outline()))
        .put("stroke-width", Shape.Box.BORDER);
    svg.append("/>\n");
  }

  @Override
  public void line(Shape.Line line) {
    svg.append("<polyline").append(cueAttribute);
    put(
        "points",
        line.points().stream()
            .map(point -> number(point.x()) + "," + number(point.y()))
            .collect(joining(" ")));
    put("fill", "none").put("stroke", color(line.color())).put("stroke-width", line.width());
    svg.append("/>\n");
  }

  @Override
  public void text(Shape.Text text) {
    open("text", text.left().plus(text.width() / 2, 0.35 * text.size()))
        .put("text-anchor", "middle");
    put("font-size", text.size()).put("fill", color(text.color()));
    svg.append(text.isBold() ? " font-weight=\"bold\">" : ">")
        .append(escape(text.text()))
        .append("</text>\n");
  }

  @Override
  public void cells(Shape.Cells cells) {
    open("image", cells.corner()).put("width", cells.width()).put("height", cells.height());
    // Cells smaller than a pixel look better blended.
    put("image-rendering", cells.width() >= cells.columns() * 2 ? "pixelated" : "auto");
    put("preserveAspectRatio", "none").put("href", Png.dataUrl(Png.image(cells)));
    svg.append("/>\n");
  }

  private SvgSurface open(String element, Point at) {
    svg.append('<').append(element).append(cueAttribute);
    return put("x", at.x()).put("y", at.y());
  }

  private SvgSurface put(String attribute, double value) {
    return put(attribute, number(value));
  }

  /** No value comes from the user: names are only ever the content of elements. */
  private SvgSurface put(String attribute, String value) {
    svg.append(' ').append(attribute).append("=\"").append(value).append('"');
    return this;
  }

  private static String number(double value) {
    return BigDecimal.valueOf(Math.round(value * 100), 2).stripTrailingZeros().toPlainString();
  }
}
