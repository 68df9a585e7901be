package dev.breadth.cleaner.judge;

import static java.util.stream.Collectors.joining;

import dev.breadth.cleaner.Chore;
import dev.breadth.cleaner.Cleaner;
import dev.breadth.cleaner.Walk;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.spi.judge.Board;
import dev.breadth.spi.judge.BoardCuts;
import dev.breadth.spi.judge.BoardLayout;
import dev.breadth.spi.judge.BoardLayout.Mark;
import dev.breadth.spi.judge.Boards;
import dev.breadth.spi.judge.Cuts;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The fewest moves that clean all dirt, for each of several rooms. */
public final class RobotCleaner implements JudgeProblem<List<Board>> {
  private static final int MOST_SIDE = 20;
  private static final int MOST_DIRT = 10;
  private static final char ROBOT = 'o';
  private static final char DIRT = '*';
  private static final BoardLayout LAYOUT =
      new BoardLayout(
          BoardLayout.Order.WIDTH_FIRST,
          1,
          MOST_SIDE,
          '.',
          'x',
          List.of(Mark.once(ROBOT), new Mark(DIRT, 0, MOST_DIRT)));

  /** Long dead ends, nearly all walked twice. Simulated annealing found it: 470 moves. */
  private static final Board LONG_WALK =
      new Board(
          List.of(
              "...x...x...x....x...",
              ".x...x...x.x.xx...x.",
              "..xxx*xxx..x...xxx..",
              "x..x..xx..x..x..x..x",
              "..x..x...x..x*x..x..",
              "*x..x..x.x.xx..x..x*",
              "x..x..x..x...x..x..x",
              "..x..xx.x..x..x..x..",
              ".x..x.....x*x..x..x*",
              "...x..xxxox..x..x..x",
              "xxx..x*.x..x..x..x..",
              "....x*x..x..x..x..x.",
              ".x.xx..x..x..x..x...",
              ".x...x..x..x..x..xxx",
              ".xxx..x..x..x..x....",
              "....x..x..x..x..xxx.",
              "xxx..x..x.xx..x.x...",
              "...x..x...x.x.....x.",
              ".x..x.xxxx...xxxxxx.",
              ".*x...x*...x........"));

  @Override
  public String id() {
    return "boj-4991";
  }

  @Override
  public String summary() {
    return "Fewest moves for a robot to clean all dirt, in each of several rooms.";
  }

  /** The closing {@code 0 0} may be left out. */
  @Override
  public List<Board> read(Tokens tokens) {
    List<Board> rooms = new ArrayList<>();
    do {
      int width = tokens.number("the width (or the closing 0)", 0, MOST_SIDE);
      if (width == 0) {
        tokens.number("the second number of the closing 0 0", 0, 0);
        break;
      }
      rooms.add(
          LAYOUT.readRows(
              tokens, new BoardLayout.Size(tokens.number("the height", 1, MOST_SIDE), width)));
    } while (tokens.hasMore());
    return rooms;
  }

  @Override
  public String write(List<Board> rooms) {
    return rooms.stream().map(LAYOUT::write).collect(joining("", "", "0 0\n"));
  }

  @Override
  public List<String> answer(List<Board> rooms, Budget budget) {
    return rooms.stream()
        .map(room -> walk(room, budget).map(Route::steps).orElse(-1L).toString())
        .toList();
  }

  private static Outcome<Route<Cell>> walk(Board room, Budget budget) {
    return Cleaner.of(Chore.in(room.toGrid(LAYOUT.wall())), budget).path().map(Walk::route);
  }

  @Override
  public List<Supplier<List<Board>>> edgeCases() {
    List<Supplier<Board>> single =
        Boards.bothWays(
            "o", "o*", "*o", "ox", "ox*", "*o*", "xo/*x",
            "*.o*..*", // The nearest dirt is the wrong one to begin with.
            "*ox*", "ox*/...", ".../*xo");
    List<Supplier<List<Board>>> cases = new ArrayList<>(Cuts.map(single, List::of));
    // What one room leaves behind must not count in the next.
    cases.add(() -> rooms("o*", "o*"));
    cases.add(() -> rooms("ox*", "o*", "o"));
    cases.add(() -> rooms("o.*/*..", "o/*", "*x/xo", "*.o"));
    cases.add(() -> rooms("*****o*****"));
    Boards boards = new Boards(LAYOUT);
    cases.addAll(Cuts.map(boards.extremes(), bare -> List.of(bare.withCorners(ROBOT, DIRT))));
    cases.add(
        () -> List.of(furnished(boards.open(MOST_SIDE, MOST_SIDE), MOST_DIRT, new Dice(0, 1))));
    cases.add(() -> List.of(LONG_WALK));
    return cases;
  }

  private static List<Board> rooms(String... maps) {
    return Stream.of(maps).map(Board::of).toList();
  }

  @Override
  public List<Board> random(Dice dice) {
    List<Board> rooms = new ArrayList<>();
    for (int left = dice.between(1, 3); left > 0; left--) {
      rooms.add(furnished(new Boards(LAYOUT).random(dice), dice.size(1, 5, MOST_DIRT), dice));
    }
    return rooms;
  }

  private static Board furnished(Board bare, int dirt, Dice dice) {
    return bare.scattering(ROBOT + String.valueOf(DIRT).repeat(dirt), dice);
  }

  @Override
  public List<Supplier<List<Board>>> smaller(List<Board> rooms) {
    return Cuts.ofCases(rooms, room -> BoardCuts.of(room, LAYOUT));
  }

  @Override
  public List<String> explain(List<Board> rooms, Budget budget) {
    List<String> lines = new ArrayList<>();
    for (int index = 0; index < rooms.size(); index++) {
      Board room = rooms.get(index);
      if (rooms.size() > 1) {
        lines.add("room " + (index + 1) + ":");
      }
      lines.addAll(
          walk(room, budget)
              .map(walk -> room.drawing(walk.states(), LAYOUT.floor()))
              .orElse(List.of("furniture cuts some dirt off")));
    }
    return lines;
  }
}
