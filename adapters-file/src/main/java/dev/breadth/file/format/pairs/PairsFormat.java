package dev.breadth.file.format.pairs;

import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;

/** {@code FROM TO} on each line. Each is read as it arrives, so it can be answered at once. */
public final class PairsFormat implements InputFormat<Pairs> {
  @Override
  public String name() {
    return "pairs";
  }

  @Override
  public String summary() {
    return "A start and a target on each line.";
  }

  @Override
  public Class<Pairs> model() {
    return Pairs.class;
  }

  @Override
  public Match match(Source source) {
    return Match.BY_DEFAULT;
  }

  @Override
  public Pairs read(Source source, Options options) {
    PairLines pairs = new PairLines();
    Lines lines = source.lines();
    return Pairs.from(lines.derive(() -> pairs.next(lines)));
  }
}
