package dev.breadth.spi.judge;

import dev.breadth.domain.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Smaller or simpler variants of a map, for shrinking an input. */
public final class BoardCuts {
  /** On a larger map, clearing cells one by one would cost too many runs. */
  private static final int SMALL_AREA = 64;

  private BoardCuts() {}

  /** The map with fewer rows or columns, and then with fewer walls and marks. */
  public static List<Supplier<Board>> of(Board board, BoardLayout layout) {
    List<Supplier<Board>> cuts = new ArrayList<>();
    List<Cuts.Span> rows = removable(board.height(), layout);
    List<Cuts.Span> columns = removable(board.width(), layout);
    for (int index = 0; index < Math.max(rows.size(), columns.size()); index++) {
      if (index < rows.size()) {
        Cuts.Span span = rows.get(index);
        cuts.add(() -> withoutRows(board, span, layout));
      }
      if (index < columns.size()) {
        Cuts.Span span = columns.get(index);
        cuts.add(() -> withoutRows(board.transposed(), span, layout).transposed());
      }
    }
    cuts.addAll(cleared(board, layout.wall(), layout));
    layout.marks().forEach(mark -> cuts.addAll(cleared(board, mark.symbol(), layout)));
    return cuts;
  }

  private static List<Cuts.Span> removable(int side, BoardLayout layout) {
    return Cuts.spans(side).stream()
        .filter(span -> side - span.length() >= layout.leastSide())
        .toList();
  }

  /** A mark that the map must show moves to the nearest row that is left. */
  private static Board withoutRows(Board board, Cuts.Span span, BoardLayout layout) {
    Board rest = new Board(span.cutFrom(board.rows()));
    for (BoardLayout.Mark mark : layout.marks()) {
      if (mark.least() > 0 && !rest.shows(mark.symbol())) {
        int column = board.cellsShowing(mark.symbol()).getFirst().column();
        rest = rest.with(new Cell(Math.min(span.from(), rest.height() - 1), column), mark.symbol());
      }
    }
    return rest;
  }

  private static List<Supplier<Board>> cleared(Board board, char symbol, BoardLayout layout) {
    List<Cell> cells = board.cellsShowing(symbol);
    List<Supplier<Board>> cuts = new ArrayList<>();
    if (!cells.isEmpty()) {
      cuts.add(() ->
          new Board(
              board.rows().stream().map(row -> row.replace(symbol, layout.floor())).toList()));
    }
    if (cells.size() <= SMALL_AREA) {
      cuts.addAll(Cuts.each(cells, cell -> board.with(cell, layout.floor())));
    }
    return cuts;
  }
}
