package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.file.input.DeclaredFormat;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A picture of a map, a pixel a cell. */
public final class ImageFormat extends DeclaredFormat<Grid> {
  private static final Option<Integer> THRESHOLD =
      Option.single(
              "--threshold",
              "N",
              "In a picture, gray below N is wall; white is 255. Default: 128.",
              Parsers.integer(0, Pixels.FULL))
          .orElse(128);
  private static final List<String> EXTENSIONS =
      List.of("png", "pgm", "gif", "bmp", "jpg", "jpeg", "tif", "tiff");

  public ImageFormat() {
    super(
        "image",
        Grid.class,
        "PNG, PGM, GIF, BMP, JPEG or TIFF: gray below 128, or --threshold, is wall.",
        THRESHOLD);
  }

  @Override
  public Match match(Source source) throws IOException {
    if (EXTENSIONS.contains(source.extension())) {
      return Match.BY_FILE_NAME;
    }
    String first = source.firstLine();
    return first.equals("\ufffdPNG")
            || first.startsWith("GIF87a")
            || first.startsWith("GIF89a")
            || (first.startsWith("BM") && source.head().contains("\0\0\0\0"))
            || Pgm.begins(first)
        ? Match.BY_FIRST_LINES
        : Match.NO;
  }

  @Override
  public Grid read(Source source, Options options) throws IOException {
    if (!options.has(CommonOptions.INPUT_FORMAT)) {
      refuseRosImage(source);
    }
    int threshold = options.get(THRESHOLD);
    Pixels pixels =
        Pixels.read(
            source,
            (gray, alpha) -> overWhite(gray, alpha) < threshold ? 1 : 0,
            /* isTurned= */ true);
    return pixels.toGrid(List.of(Symbol.typed("."), Symbol.typed("#")), Optional.empty());
  }

  /** What is transparent shows the page behind it. */
  private static int overWhite(int gray, int alpha) {
    return (gray * alpha + Pixels.FULL * (Pixels.FULL - alpha)) / Pixels.FULL;
  }

  /** Read as a plain picture, the unknown space of a robot's map would pass for floor. */
  private static void refuseRosImage(Source source) {
    String fileName = String.valueOf(Path.of(source.name()).getFileName());
    int dot = fileName.toLowerCase(Locale.ROOT).lastIndexOf("." + source.extension());
    for (String extension : RosFormat.EXTENSIONS) {
      String description = (dot < 0 ? fileName : fileName.substring(0, dot)) + "." + extension;
      if (source.hasSibling(description)) {
        throw new BadInputException(
            source.name()
                + " seems to be part of a ROS map; name "
                + description
                + " to read it as one, or give --input-format image to read it as a plain picture");
      }
    }
  }
}
