package dev.breadth.file.format.grid;

import dev.breadth.domain.grid.Grid;
import dev.breadth.file.format.tiled.FlipBits;
import dev.breadth.file.input.DeclaredFormat;
import dev.breadth.spi.grid.GridOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;

/** A map as people type or paste it. */
public final class TextGridFormat extends DeclaredFormat<Grid> {
  public TextGridFormat() {
    super(
        "text",
        Grid.class,
        "Rows of symbols: packed, separated by spaces or commas, or as Python lists.",
        GridOptions.FLOORS,
        FlipBits.OPTION);
  }

  @Override
  public Match match(Source source) {
    return Match.BY_DEFAULT;
  }

  @Override
  public Grid read(Source source, Options options) {
    return FlipBits.dropFrom(SymbolRows.read(source, options), source, options);
  }
}
