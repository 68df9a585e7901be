package dev.breadth.file.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.picture.Picture;
import dev.breadth.file.picture.layout.Medium;
import dev.breadth.file.picture.scene.Scene;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** The kinds of picture file. */
enum PictureFormat {
  PNG,
  SVG,
  HTML;

  /** Every picture says this near its start, so that it can be told from a user's own file. */
  static final String SIGNATURE = "Drawn by Breadth";

  static Optional<PictureFormat> find(String file) {
    for (PictureFormat format : values()) {
      int dot = file.length() - format.name().length() - 1;
      if (file.startsWith(".", dot) && file.substring(dot + 1).equalsIgnoreCase(format.name())) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  static PictureFormat of(String file) {
    return find(file)
        .orElseThrow(() ->
            new BadInputException(
                "--draw: "
                    + BadInputException.quote(file)
                    + " is no kind of picture; end the name in .png, .svg or .html, or give - for the terminal"));
  }

  void write(Picture picture, Finding finding, OutputStream out) throws IOException {
    Scene scene = (this == PNG ? Medium.IMAGE : Medium.DOCUMENT).layOut(picture, finding);
    switch (this) {
      case PNG -> Png.write(PixelSurface.draw(scene), out);
      case SVG -> out.write(SvgSurface.draw(scene, _ -> "").getBytes(UTF_8));
      case HTML -> out.write(ReplayPage.of(picture, scene).getBytes(UTF_8));
    }
  }
}
