package dev.breadth.spi.judge;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Generates the floors and walls of maps. A problem then adds its own symbols. */
public record Boards(BoardLayout layout) {
  private static final int SMALL_SIDE = 6;

  /** Each map, as {@link Board#of} spells it, and then the same with its axes swapped. */
  public static List<Supplier<Board>> bothWays(String... maps) {
    List<Board> boards =
        Stream.of(maps)
            .map(Board::of)
            .flatMap(board -> Stream.of(board, board.transposed()))
            .distinct()
            .toList();
    return Cuts.each(boards, board -> board);
  }

  /**
   * The extremes, whose top left and bottom right are joined: the longest row and column, the
   * widest search and the deepest.
   */
  public List<Supplier<Board>> extremes() {
    int least = layout.leastSide();
    int most = layout.mostSide();
    return List.of(
        () -> open(least, most),
        () -> open(most, least),
        () -> open(most, most),
        () -> zigzag(most, most));
  }

  /** Scattered walls, a maze or a winding corridor, of the size that the dice call for. */
  public Board random(Dice dice) {
    int height = dice.size(layout.leastSide(), SMALL_SIDE, layout.mostSide());
    int width = dice.size(layout.leastSide(), SMALL_SIDE, layout.mostSide());
    return switch (dice.between(0, 5)) {
      case 0 -> flipping(maze(height, width, dice), dice.between(0, 10), dice);
      case 1 ->
          flipping(
              dice.chance(50) ? snake(height, width) : snake(width, height).transposed(),
              dice.between(0, 10),
              dice);
      default -> flipping(open(height, width), dice.pick(List.of(5, 15, 25, 30, 35, 45)), dice);
    };
  }

  public Board open(int height, int width) {
    return Board.painted(height, width, (_, _) -> layout.floor());
  }

  /** Single cells of floor, which touch only at their corners. */
  public Board checkered(int height, int width) {
    return Board.painted(height, width, (row, column) -> symbol((row + column) % 2 == 0));
  }

  /**
   * One corridor that runs to and fro along the diagonals, from the top left to the bottom right.
   * It takes two cells in three, which is about the most that a shortest route can.
   */
  public Board zigzag(int height, int width) {
    return Board.painted(
        height,
        width,
        (row, column) -> {
          int diagonal = row + column;
          boolean isDoor =
              diagonal % 2 == 0
                  ? row == 0 || column == width - 1
                  : column == 0 || row == height - 1;
          return symbol(diagonal % 3 != 2 || isDoor);
        });
  }

  /** One corridor that runs to and fro from the top left. */
  private Board snake(int height, int width) {
    return Board.painted(
        height,
        width,
        (row, column) ->
            symbol(row % 2 == 0 || row == height - 1 || column == (row % 4 == 1 ? width - 1 : 0)));
  }

  /** Each room, on an even row and column, opens either down or to the right. */
  private Board maze(int height, int width, Dice dice) {
    boolean[][] opensDown = new boolean[(height + 1) / 2][(width + 1) / 2];
    for (boolean[] rooms : opensDown) {
      for (int room = 0; room < rooms.length; room++) {
        rooms[room] = dice.chance(50);
      }
    }
    return Board.painted(
        height,
        width,
        (row, column) -> {
          boolean isRoom = row % 2 == 0 && column % 2 == 0;
          boolean isDoor =
              row % 2 != column % 2 && opensDown[row / 2][column / 2] == (row % 2 == 1);
          return symbol(isRoom || isDoor || row == height - 1 || column == width - 1);
        });
  }

  private Board flipping(Board board, int percent, Dice dice) {
    return Board.painted(
        board.height(),
        board.width(),
        (row, column) ->
            symbol(
                (board.rows().get(row).charAt(column) == layout.floor()) != dice.chance(percent)));
  }

  private char symbol(boolean isFloor) {
    return isFloor ? layout.floor() : layout.wall();
  }
}
