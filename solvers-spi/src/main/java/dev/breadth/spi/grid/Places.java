package dev.breadth.spi.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.spi.Request;
import dev.breadth.spi.StateList;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Lines;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The cells and symbols given to one option, read once and then looked up on any number of maps.
 */
public final class Places {
  private final List<Given> values;

  /** A value, and the option or the line of a file that gave it. */
  private record Given(String text, String source, long line) {
    BadInputException mistake(String problem) {
      return line == 0
          ? new BadInputException(source + ": " + problem)
          : BadInputException.at(source, line, problem);
    }
  }

  private Places(List<Given> values) {
    this.values = values;
  }

  /** The values of an option, then those of its files. */
  public static Places of(Request request, StateList list) {
    Places places = of(list.option().name(), request.get(list.option()));
    for (String file : request.get(list.fileOption())) {
      request.read(file, Lines.class).forEach(places::add);
    }
    return places;
  }

  /** Values that messages put down to {@code optionName}. */
  public static Places of(String optionName, List<String> texts) {
    List<Given> values = new ArrayList<>();
    for (String text : texts) {
      values.add(new Given(text, optionName, 0));
    }
    return new Places(values);
  }

  private void add(Line line) {
    if (!line.text().isBlank()) {
      values.add(new Given(line.text().strip(), line.file(), line.number()));
    }
  }

  public boolean isEmpty() {
    return values.isEmpty();
  }

  /** The values that are not written as cells. */
  public Set<String> symbols() {
    Set<String> symbols = new HashSet<>();
    for (Given value : values) {
      if (!CellNames.looksLikeCell(value.text())) {
        symbols.add(Symbol.plain(value.text()));
      }
    }
    return symbols;
  }

  /**
   * The cells in the order given, repeats included; a symbol's go row by row.
   *
   * @throws BadInputException if a value names no cell of the map
   */
  public List<Cell> cells(CellNames names) {
    if (values.size() == 1) {
      return cells(values.get(0), names); // Not copied, since a symbol may show on millions.
    }
    List<Cell> cells = new ArrayList<>();
    for (Given value : values) {
      cells.addAll(cells(value, names));
    }
    return cells;
  }

  private static List<Cell> cells(Given value, CellNames names) {
    try {
      return names.cells(value.text());
    } catch (BadInputException wrong) {
      throw value.mistake(wrong.getMessage());
    }
  }

  /** As {@link #cells}, but symbols are only checked. */
  List<Cell> singleCells(CellNames names) {
    List<Cell> single = new ArrayList<>();
    for (Given value : values) {
      List<Cell> cells = cells(value, names);
      if (CellNames.looksLikeCell(value.text())) {
        single.addAll(cells);
      }
    }
    return single;
  }
}
