package dev.breadth.spi.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.spi.Request;
import dev.breadth.spi.StateList;
import dev.breadth.spi.StateList.Given;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The cells and symbols given to one option, read once and then looked up on any number of maps.
 */
public final class Places {
  private final List<Given> values;

  private Places(List<Given> values) {
    this.values = values;
  }

  /** The values of an option, then those of its files. */
  public static Places of(Request request, StateList list) {
    return new Places(list.values(request));
  }

  /** Values that messages put down to {@code optionName}. */
  public static Places of(String optionName, List<String> texts) {
    List<Given> values = new ArrayList<>();
    for (String text : texts) {
      values.add(new Given(text, optionName, 0));
    }
    return new Places(values);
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
      return cells(values.getFirst(), names); // Not copied, since a symbol may show on millions.
    }
    List<Cell> cells = new ArrayList<>();
    for (Given value : values) {
      cells.addAll(cells(value, names));
    }
    return cells;
  }

  private static List<Cell> cells(Given value, CellNames names) {
    return value.resolve(names::cells);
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
