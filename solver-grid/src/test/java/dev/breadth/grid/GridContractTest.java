package dev.breadth.grid;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.Question;
import dev.breadth.spi.Solver;
import dev.breadth.spi.contract.Example;
import dev.breadth.spi.contract.SolverContract;
import java.util.Collections;
import java.util.List;

final class GridContractTest extends SolverContract {
  private static final List<String> HALL = List.of("S...#..", ".#..#..", "....###", "..#...E");
  private static final List<String> VAULT = List.of("a.S.A.E");

  /** Wider and taller than a machine word has bits. */
  private static final List<String> FIELD = Collections.nCopies(70, ".".repeat(70));

  @Override
  protected Solver solver() {
    return new GridSolver();
  }

  @Override
  protected int enoughStates() {
    return 5_000;
  }

  @Override
  protected List<Example> examples() {
    Cell corner = new Cell(0, 0);
    Cell exit = new Cell(3, 6);
    return List.of(
        on(HALL, "").followingRules(walk(HALL, 4, corner, exit)).steps(9),
        on(HALL, "--moves 8").followingRules(walk(HALL, 8, corner, exit)).steps(8),
        on(HALL, "--to 0,0").followingRules(walk(HALL, 4, corner, corner)).steps(0),
        on(HALL, "--to 0,6").followingRules(walk(HALL, 4, corner, new Cell(0, 6))).noRoute(),
        on(FIELD, "--from 69,3 --to 2,66")
            .followingRules(walk(FIELD, 4, new Cell(69, 3), new Cell(2, 66)))
            .steps(130),
        on(HALL, "--to 0,6 --break 1")
            .declining(Question.ORDER, Question.LAYERS, Question.DISTANCES)
            .steps(6),
        on(HALL, "--moves hex --hex odd-q").steps(7),
        on(List.of("S>P#.", "v#.#P", ">>^#E"), "--one-way --portal P").steps(4),
        on(VAULT, "--keys a")
            .declining(Question.ORDER, Question.LAYERS, Question.DISTANCES)
            .steps(8));
  }

  private static Example on(List<String> rows, String options) {
    Grid grid = Grid.of(rows.toArray(String[]::new));
    return Example.of(options).reading(Grid.class, () -> grid);
  }

  private static Rules<Cell> walk(List<String> rows, int moveCount, Cell from, Cell to) {
    List<String> labels = List.of("U", "D", "L", "R", "UL", "UR", "DL", "DR").subList(0, moveCount);
    return Rules.of(
        from,
        (at, moves) -> {
          for (String label : labels) {
            int row = at.row() + (label.contains("U") ? -1 : label.contains("D") ? 1 : 0);
            int column = at.column() + (label.contains("L") ? -1 : label.contains("R") ? 1 : 0);
            if (isOpen(rows, row, column)
                && isOpen(rows, at.row(), column)
                && isOpen(rows, row, at.column())) {
              moves.add(label, new Cell(row, column));
            }
          }
        },
        to::equals);
  }

  private static boolean isOpen(List<String> rows, int row, int column) {
    return row >= 0
        && row < rows.size()
        && column >= 0
        && column < rows.get(row).length()
        && rows.get(row).charAt(column) != '#';
  }
}
