package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.file.input.DeclaredFormat;
import dev.breadth.file.input.FileErrors;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A robot's map: a YAML description, and the picture that it names. */
public final class RosFormat extends DeclaredFormat<Grid> {
  static final List<String> EXTENSIONS = List.of("yaml", "yml");

  private enum Unknown {
    WALL,
    OPEN
  }

  private static final Option<Unknown> UNKNOWN =
      Option.single(
              "--unknown",
              "wall|open",
              "What a ROS map's unknown cells are. Default: wall.",
              Parsers.choice(Unknown.class))
          .orElse(Unknown.WALL);

  public RosFormat() {
    super("ros", Grid.class, "A ROS map's .yaml, read as Nav2 reads it.", UNKNOWN);
  }

  @Override
  public Match match(Source source) {
    return EXTENSIONS.contains(source.extension()) ? Match.BY_FILE_NAME : Match.NO;
  }

  @Override
  public Grid read(Source source, Options options) throws IOException {
    RosDescription description = RosDescription.read(source);
    Source image;
    try {
      image = source.sibling(description.image());
    } catch (BadInputException missing) {
      throw new BadInputException(
          source.name() + ": its 'image' cannot be read: " + missing.getMessage(), missing);
    }
    Symbol unknown =
        new Symbol(
            "?", options.get(UNKNOWN) == Unknown.OPEN ? Symbol.Ground.FLOOR : Symbol.Ground.WALL);
    try {
      // The origin refers to the pixels as the map server reads them, which is as they are stored.
      return Pixels.read(image, description.occupancy()::symbolOf, /* isTurned= */ false)
          .toGrid(
              List.of(Symbol.typed("."), Symbol.typed("#"), unknown),
              Optional.of(description.frame()));
    } catch (IOException thrown) {
      throw FileErrors.reading(image.name(), thrown);
    }
  }
}
