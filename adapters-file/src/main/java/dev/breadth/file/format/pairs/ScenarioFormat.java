package dev.breadth.file.format.pairs;

import dev.breadth.file.input.DeclaredFormat;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Pair;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.judge.Tokens;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A Moving AI scenario. After {@code version 1}, each line holds a bucket, the map, its width and
 * height, the start's x and y, the goal's x and y, and a length.
 */
public final class ScenarioFormat extends DeclaredFormat<Pairs> {
  private static final int COLUMNS = 9;

  public ScenarioFormat() {
    super("scen", Pairs.class, "A Moving AI scenario: a start and a goal on each line.");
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
    List<String> facts = words.subList(Math.max(0, words.size() - 7), words.size());
    Optional<Pair.MapSize> size =
        words.size() < COLUMNS ? Optional.empty() : size(facts.get(0), facts.get(1));
    if (size.isEmpty()) {
      return new Pair(line.file(), line.number(), List.of(line.text()));
    }
    List<String> ends =
        List.of(facts.get(3) + "," + facts.get(2), facts.get(5) + "," + facts.get(4));
    return new Pair(line.file(), line.number(), ends, size);
  }

  private static Optional<Pair.MapSize> size(String width, String height) {
    OptionalInt columns = Tokens.parse(width);
    OptionalInt rows = Tokens.parse(height);
    return columns.isPresent() && rows.isPresent()
        ? Optional.of(new Pair.MapSize(rows.getAsInt(), columns.getAsInt()))
        : Optional.empty();
  }
}
