package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.GridBuilder;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.input.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Reads rows of symbols in any of the spellings of a text grid, with or without a size line. */
public final class SymbolRows {
  private static final int SAMPLE_LINES = 64;
  private static final int SAMPLE_CHARACTERS = 1 << 20;

  private final String file;
  private final Series<Line> lines;
  private final List<Line> sample = new ArrayList<>();
  private final GridBuilder grid = new GridBuilder(Symbol::typed);

  private SymbolRows(Source source) {
    this.file = source.name();
    this.lines = source.lines().keep(line -> !line.text().isBlank());
  }

  /** Throws {@link BadInputException} unless the source is a rectangle of symbols. */
  public static Grid read(Source source) {
    return new SymbolRows(source).read();
  }

  private Grid read() {
    readSample(SAMPLE_LINES, SAMPLE_CHARACTERS);
    Optional<SizeLine> size = takeSizeLine();
    if (BracketedRows.begins(sample.get(0))) {
      BracketedRows rows = new BracketedRows(grid);
      forEachLine(rows::add);
      rows.finish(file);
    } else {
      RowStyle style = RowStyle.of(sample);
      forEachLine(line -> style.add(line, grid));
    }
    if (grid.rows() == 0) {
      throw noMap();
    }
    size.ifPresent(stated -> stated.require(grid.rows(), grid.columns()));
    return grid.build(/* isTyped= */ true);
  }

  private void readSample(int mostLines, int mostCharacters) {
    for (int characters = 0; sample.size() < mostLines && characters < mostCharacters; ) {
      Optional<Line> line = lines.next();
      if (line.isEmpty()) {
        break;
      }
      // Spreadsheets may name their separator first.
      if (!sample.isEmpty() || !line.get().text().startsWith("sep=")) {
        sample.add(line.get());
        characters += line.get().text().length();
      }
    }
    if (sample.isEmpty()) {
      throw noMap();
    }
  }

  private BadInputException noMap() {
    return new BadInputException(
        file + ": there is no map in it; give rows of symbols, such as S..#");
  }

  /**
   * A first line of one or two numbers states the size, unless it is just a row like the others.
   */
  private Optional<SizeLine> takeSizeLine() {
    Optional<SizeLine> size = sample.size() > 1 ? SizeLine.of(sample.get(0)) : Optional.empty();
    if (size.isPresent() && isRow(size.get())) {
      return Optional.empty();
    }
    size.ifPresent(stated -> sample.remove(0));
    return size;
  }

  private boolean isRow(SizeLine first) {
    List<Line> rest = sample.subList(1, sample.size());
    if (BracketedRows.begins(rest.get(0))) {
      return false;
    }
    RowStyle style = RowStyle.of(rest);
    List<String> cells = style.cells(first.line());
    if (cells.size() != style.cells(rest.get(0)).size()
        || !cells.stream().allMatch(SizeLine::isNumber)) {
      return false;
    }
    // Such a map is very narrow, so it is cheap to hold all of it and count its rows.
    if (first.allowsColumns(cells.size())) {
      readSample(Grid.LONGEST_SIDE + 1, Lines.LONGEST_LINE);
    }
    if (!first.fits(sample.size() - 1, cells.size())) {
      return true;
    }
    Set<String> shown = new HashSet<>(List.of("0", "1"));
    sample.subList(1, sample.size()).forEach(line -> shown.addAll(style.cells(line)));
    if (shown.containsAll(cells)) {
      throw first
          .line()
          .mistake(
              "this could be the map's size or its first row; remove it, or put the true size above it");
    }
    return false;
  }

  private void forEachLine(Consumer<Line> reader) {
    Consumer<Line> located =
        line -> {
          try {
            reader.accept(line);
          } catch (BadInputException wrong) {
            throw line.mistake(wrong.getMessage());
          }
        };
    sample.forEach(located);
    lines.forEach(located);
  }
}
