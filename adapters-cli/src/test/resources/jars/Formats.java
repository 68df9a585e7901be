package fixture;

import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Pair;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.util.List;

/** Formats for the tests of jars. All but the first are wrong on purpose. */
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
