package dev.breadth.file.format.pairs;

import dev.breadth.file.input.DeclaredFormat;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;

/** {@code FROM TO} on each line. Each is read as it arrives, so it can be answered at once. */
public final class PairsFormat extends DeclaredFormat<Pairs> {
  public PairsFormat() {
    super("pairs", Pairs.class, "A start and a target on each line.");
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
