package dev.breadth.file.format.pairs;

import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Pair;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.List;

/**
 * A Moving AI scenario. After {@code version 1}, each line holds a bucket, the map, its width and
 * height, the start's x and y, the goal's x and y, and a length.
 */
public final class ScenarioFormat implements InputFormat<Pairs> {
  private static final int COLUMNS = 9;

  @Override
  public String name() {
    return "scen";
  }

  @Override
  public String summary() {
    return "A Moving AI scenario: a start and a goal on each line.";
  }

  @Override
  public Class<Pairs> model() {
    return Pairs.class;
  }

  @Override
  public Match match(Source source) throws IOException {
    if (isBanner(source.firstLine())) {
      return Match.BY_BANNER;
    }
    return source.extension().equals("scen") ? Match.BY_FILE_NAME : Match.NO;
  }

  private static boolean isBanner(String line) {
    return line.equals("version 1") || line.equals("version 1.0");
  }

  @Override
  public Pairs read(Source source, Options options) {
    return Pairs.from(
        source
            .lines()
            .keep(line -> !line.text().isBlank() && !isBanner(line.text().strip()))
            .map(ScenarioFormat::pair));
  }

  /** Counts from the end of the line, since the map's name may hold spaces. */
  private static Pair pair(Line line) {
    List<String> words = line.words();
    if (words.size() < COLUMNS) {
      return new Pair(line.file(), line.number(), List.of(line.text()));
    }
    List<String> ends = words.subList(words.size() - 5, words.size() - 1);
    for (int at = 0; at < ends.size(); at++) {
      requireInside(
          line,
          ends.get(at),
          at % 2 == 0 ? "width" : "height",
          words.get(words.size() - 7 + at % 2));
    }
    return new Pair(
        line.file(),
        line.number(),
        List.of(ends.get(1) + "," + ends.get(0), ends.get(3) + "," + ends.get(2)),
        /* isRowColumn= */ true);
  }

  private static void requireInside(Line line, String coordinate, String side, String size) {
    try {
      if (Long.parseLong(coordinate) >= Long.parseLong(size)) {
        throw line.mistake(
            "the coordinate "
                + coordinate
                + " lies outside the "
                + side
                + " of "
                + size
                + " that this line states; give width and height, then x and y of each end");
      }
    } catch (NumberFormatException notANumber) {
      // A coordinate that is no number spoils its own case, and a size that is none states nothing.
    }
  }
}
