package dev.breadth.grid.index;

import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Grid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;

/** Seeded maps of the families that the index must serve. */
final class Maps {
  private final char[][] cells;
  private final Random random;

  private Maps(int rows, int columns, char fill, Random random) {
    this.cells = new char[rows][columns];
    this.random = random;
    paint(0, 0, rows, columns, fill);
  }

  static Floor scattered(int rows, int columns, double walls, Random random) {
    return new Maps(rows, columns, '.', random).sprinkle(walls, '#').floor();
  }

  /** Blocks and slanted walls on open ground. */
  static Floor city(int rows, int columns, Random random) {
    Maps map = new Maps(rows, columns, '.', random);
    for (int left = random.nextInt(2 + rows * columns / 150); left > 0; left--) {
      int top = random.nextInt(rows);
      int side = random.nextInt(columns);
      int width = 1 + random.nextInt(9);
      double slant = random.nextInt(3) == 0 ? 0 : random.nextGaussian();
      for (int line = random.nextInt(14); line >= 0; line--) {
        map.paint(top + line, side + (int) (line * slant), 1, width, '#');
      }
    }
    return map.floor();
  }

  static Floor rooms(int rows, int columns, int size, Random random) {
    Maps map = new Maps(rows, columns, '#', random);
    for (int top = 0; top < rows; top += size + 1) {
      for (int left = 0; left < columns; left += size + 1) {
        map.paint(top, left, size, size, '.');
        map.paint(top + size, left + random.nextInt(size), 1, random.nextInt(3), '.');
        map.paint(top + random.nextInt(size), left + size, random.nextInt(3), 1, '.');
      }
    }
    return map.floor();
  }

  /** A maze with corridors of some width, and then a share of its cells opened to make loops. */
  static Floor maze(int rows, int columns, int width, double holes, Random random) {
    Maps map = new Maps(rows, columns, '#', random);
    Deque<int[]> moves = new ArrayDeque<>();
    moves.push(new int[] {0, 0, 0, 0});
    while (!moves.isEmpty()) {
      int[] move = moves.pop();
      int row = move[0] + move[2] * (width + 1);
      int column = move[1] + move[3] * (width + 1);
      if (row >= 0
          && row < rows
          && column >= 0
          && column < columns
          && map.cells[row][column] == '#') {
        map.paint(move[0] + move[2], move[1] + move[3], width, width, '.');
        map.paint(row, column, width, width, '.');
        List<int[]> onward = new ArrayList<>();
        for (int sign = -1; sign <= 1; sign += 2) {
          onward.add(new int[] {row, column, sign, 0});
          onward.add(new int[] {row, column, 0, sign});
        }
        Collections.shuffle(onward, random);
        onward.forEach(moves::push);
      }
    }
    return map.sprinkle(holes, '.').floor();
  }

  private Maps sprinkle(double share, char symbol) {
    for (char[] row : cells) {
      for (int column = 0; column < row.length; column++) {
        row[column] = random.nextDouble() < share ? symbol : row[column];
      }
    }
    return this;
  }

  private void paint(int top, int left, int rows, int columns, char symbol) {
    for (int row = Math.max(0, top); row < Math.min(cells.length, top + rows); row++) {
      for (int at = Math.max(0, left); at < Math.min(cells[row].length, left + columns); at++) {
        cells[row][at] = symbol;
      }
    }
  }

  private Floor floor() {
    return Grid.of(Arrays.stream(cells).map(String::new).toArray(String[]::new)).floor();
  }
}
