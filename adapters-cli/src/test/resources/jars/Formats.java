package fixture;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Pair;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import java.util.List;

/** Formats for the tests of jars. All but the first few are wrong on purpose. */
public final class Formats {
  /** Pairs such as {@code 5>17}. */
  public static class Arrows implements InputFormat<Pairs> {
    public String name() {
      return "arrows";
    }

    public String summary() {
      return "FROM>TO on each line.";
    }

    public Class<Pairs> model() {
      return Pairs.class;
    }

    public Match match(Source source) {
      return source.extension().equals("arrows") ? Match.BY_FILE_NAME : Match.NO;
    }

    public Pairs read(Source source, Options options) {
      return Pairs.from(
          source
              .lines()
              .map(line -> new Pair(line.file(), line.number(), List.of(line.text().split(">")))));
    }
  }

  /** Stands for a format that unpacks its files itself. */
  public static class Zipped extends Arrows {
    public Match match(Source source) {
      return source.extension().equals("zip") ? Match.BY_FILE_NAME : Match.NO;
    }
  }

  /** Has one pair, made of options whose names a later release has too. */
  public static class Older extends Arrows {
    static final Option<String> SHIFT =
        Option.single("--shift", "WORD", "", Parsers.text()).orElse("");
    static final Option<String> SCALE =
        Option.single("--scale", "WORD", "", Parsers.text()).orElse("");
    static final Option<Boolean> SWAP = Option.flag("--swap", "");
    static final Option<Boolean> EXACT = Option.flag("--exact-names", "");

    public List<Option<?>> options() {
      return List.of(SHIFT, SCALE, SWAP, EXACT);
    }

    public Pairs read(Source source, Options options) {
      String from = options.get(SHIFT) + "," + options.get(SWAP);
      String to = options.get(SCALE) + "," + options.get(EXACT);
      return Pairs.from(Series.of(List.of(new Pair(source.name(), 1, List.of(from, to)))));
    }
  }

  /** Tells whether it was given --directed. */
  public static class Directed implements InputFormat<Graph> {
    static final Option<Boolean> DIRECTED = Option.flag("--directed", "");

    public String name() {
      return "ring";
    }

    public String summary() {
      return "";
    }

    public Class<Graph> model() {
      return Graph.class;
    }

    public List<Option<?>> options() {
      return List.of(DIRECTED);
    }

    public Match match(Source source) {
      return source.extension().equals("ring") ? Match.BY_FILE_NAME : Match.NO;
    }

    public Graph read(Source source, Options options) {
      throw new BadInputException("directed: " + options.get(DIRECTED));
    }
  }

  public static class MatchThrows extends Arrows {
    public Match match(Source source) {
      throw new IllegalStateException("no idea");
    }
  }

  public static class MatchIsNull extends Arrows {
    public Match match(Source source) {
      return null;
    }
  }

  public static class MatchReads extends Arrows {
    public Match match(Source source) {
      source.lines().forEach(line -> {});
      return Match.NO;
    }
  }

  public static class ReadThrows extends Arrows {
    public Pairs read(Source source, Options options) {
      throw new ArithmeticException("too hard");
    }
  }

  public static class ReadIsNull extends Arrows {
    public Pairs read(Source source, Options options) {
      return null;
    }
  }

  public static class ReadThrowsLater extends Arrows {
    public Pairs read(Source source, Options options) {
      return () -> {
        throw new ArithmeticException("too hard");
      };
    }
  }

  public static class ReadRefuses extends Arrows {
    public Pairs read(Source source, Options options) {
      throw source.lines().next().orElseThrow().mistake("expected an arrow");
    }
  }

  public static class Twin extends Arrows {}

  public static class NullModel extends Arrows {
    public Class<Pairs> model() {
      return null;
    }
  }

  public static class TakesFrom extends Arrows {
    public List<Option<?>> options() {
      return List.of(Option.flag("--from", ""));
    }
  }

  public static class TakesTop extends Arrows {
    public List<Option<?>> options() {
      return List.of(Option.flag("--top", ""));
    }
  }
}
