package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.GridBuilder;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.file.input.DeclaredFormat;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The {@code .map} files of the Moving AI benchmarks, where {@code S} and {@code G} are terrain.
 */
public final class MovingAiFormat extends DeclaredFormat<Grid> {
  public MovingAiFormat() {
    super(
        "movingai", Grid.class, "A Moving AI .map: '.', G and S are ground, and the rest is wall.");
  }

  @Override
  public Match match(Source source) throws IOException {
    String first = source.firstLine();
    if (first.startsWith("type") && first.endsWith("octile")) {
      return Match.BY_BANNER;
    }
    return source.extension().equals("map") ? Match.BY_FILE_NAME : Match.NO;
  }

  @Override
  public Grid read(Source source, Options options) {
    Series<Line> lines = source.lines().keep(line -> !line.text().isBlank());
    SizeLine size = readHeader(source.name(), lines);
    Grid grid =
        StatedRows.read(
            size, lines, new GridBuilder(MovingAiFormat::terrain), /* isTyped= */ false, "");
    Optional<Line> extra = lines.next();
    if (extra.isPresent()) {
      throw extra
          .get()
          .mistake("the header says " + grid.rows() + " rows, but there are more; mend the height");
    }
    return grid;
  }

  private static SizeLine readHeader(String file, Series<Line> lines) {
    Map<String, Long> sides = new HashMap<>();
    for (Optional<Line> next = lines.next(); next.isPresent(); next = lines.next()) {
      Line line = next.get();
      List<String> words = line.words();
      String key = words.isEmpty() ? "" : words.get(0);
      if (key.equals("map") && sides.size() == 2) {
        return new SizeLine(
            line, sides.getOrDefault("height", 0L), sides.getOrDefault("width", 0L));
      }
      if ((key.equals("height") || key.equals("width"))
          && words.size() == 2
          && SizeLine.isNumber(words.get(1))) {
        sides.put(key, Long.parseLong(words.get(1)));
      } else if (!key.equals("type")) {
        throw line.mistake(
            "expected a Moving AI header (type, height, width, map), but found "
                + BadInputException.quote(line.text())
                + "; for plain rows of symbols, give --input-format text");
      }
    }
    throw new BadInputException(file + ": the file ends before its map begins; it may be cut off");
  }

  private static Symbol terrain(String text) {
    boolean isGround = text.equals(".") || text.equals("G") || text.equals("S");
    return new Symbol(text, isGround ? Symbol.Ground.FLOOR : Symbol.Ground.WALL);
  }
}
