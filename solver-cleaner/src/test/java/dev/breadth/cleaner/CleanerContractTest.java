package dev.breadth.cleaner;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.Solver;
import dev.breadth.spi.contract.Example;
import dev.breadth.spi.contract.SolverContract;
import dev.breadth.spi.input.Room;
import dev.breadth.spi.input.Rooms;
import dev.breadth.spi.input.Series;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

final class CleanerContractTest extends SolverContract {
  private static final List<String> OPEN =
      List.of(".......", ".o...*.", ".......", ".*...*.", ".......");
  private static final List<String> CORRIDOR = List.of("*..o.*");
  private static final List<String> SEALED = List.of("o.x*", "*.x.");
  private static final List<String> CLEAN = List.of("o.");
  private static final List<String> RING = List.of("*.*.*", ".xxx.", "o.*.*");

  @Override
  protected Solver solver() {
    return new CleanerSolver();
  }

  @Override
  protected boolean pathFollowsTieOrder() {
    return false;
  }

  @Override
  protected List<Example> examples() {
    List<Room> rooms =
        Stream.of(CORRIDOR, CLEAN).map(rows -> new Room("rooms", 1, grid(rows))).toList();
    return List.of(
        on(OPEN, "").followingRules(new Cleaning(OPEN, false)).steps(8),
        on(OPEN, "--end start").followingRules(new Cleaning(OPEN, true)).steps(12),
        on(RING, "").followingRules(new Cleaning(RING, false)).steps(10),
        // No rules: under a depth limit, a plain search cannot tell that a stop is cut off.
        on(SEALED, "").steps(Example.NO_ROUTE),
        Example.of("")
            .reading(Rooms.class, () -> Series.of(rooms)::next)
            .followingRules(new Cleaning(CORRIDOR, false), new Cleaning(CLEAN, false))
            .steps(7, 0));
  }

  private static Example on(List<String> rows, String options) {
    Grid grid = grid(rows);
    return Example.of(options).reading(Grid.class, () -> grid);
  }

  private static Grid grid(List<String> rows) {
    return Grid.of(rows.toArray(String[]::new));
  }

  private record Robot(Cell at, Set<Cell> dirt) {}

  /** The problem as it is stated: a state is a cell and the dirt that is left. */
  private record Cleaning(List<String> rows, boolean returns) implements Rules<Robot> {
    @Override
    public List<Robot> starts() {
      return List.of(new Robot(home(), Set.copyOf(grid(rows).cellsShowing("*"))));
    }

    @Override
    public void moves(Robot from, Moves<Robot> moves) {
      int row = from.at().row();
      int column = from.at().column();
      offer(moves, "U", from, new Cell(row - 1, column));
      offer(moves, "D", from, new Cell(row + 1, column));
      offer(moves, "L", from, new Cell(row, column - 1));
      offer(moves, "R", from, new Cell(row, column + 1));
    }

    private void offer(Moves<Robot> moves, String label, Robot from, Cell to) {
      boolean isInside =
          to.row() >= 0
              && to.row() < rows.size()
              && to.column() >= 0
              && to.column() < rows.getFirst().length();
      if (isInside && rows.get(to.row()).charAt(to.column()) != 'x') {
        Set<Cell> left = new HashSet<>(from.dirt());
        left.remove(to);
        moves.add(label, new Robot(to, left));
      }
    }

    @Override
    public boolean isGoal(Robot robot) {
      return robot.dirt().isEmpty() && (!returns || robot.at().equals(home()));
    }

    @Override
    public String name(Robot robot) {
      return robot.at().toString();
    }

    private Cell home() {
      return grid(rows).cellsShowing("o").getFirst();
    }
  }
}
