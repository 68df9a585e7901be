import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.grid.LiveMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.Random;

/**
 * GameLoop's jobs on a map with terrain costs, or on one of hexagons. Patches of 8 by 8 cells cost 1 (half of them), 2, 3 or 5.
 * The baselines are A*, and Dijkstra's search with costs or a queue on hexagons.
 *
 * <p>Usage: TerrainLoop costs|hex SIDE SEED. Prints each job's name, and the faster baseline's time over Breadth's.
 */
public final class TerrainLoop {
  private static final int UNITS = 500;
  private static final int[] COSTS = {1, 1, 1, 2, 3, 5};
  private static final int[][] SQUARE = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  private static final int[][] EVEN_ROW = {{-1, -1}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 0}};
  private static final int[][] ODD_ROW = {{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, 0}, {1, 1}};
  private final boolean isHex;
  private final int side;
  private final Random random;
  private final boolean[] wall;
  private final byte[] cost;
  private final int[] total, previous, seen, queue;
  private final LiveMap map;
  private int stamp;

  private TerrainLoop(boolean isHex, int side, double walls, long seed) {
    this.isHex = isHex;
    this.side = side;
    random = new Random(seed);
    wall = new boolean[side * side];
    cost = new byte[wall.length];
    total = new int[wall.length];
    previous = new int[wall.length];
    seen = new int[wall.length];
    queue = new int[wall.length];
    String[] rows = new String[side];
    Arrays.fill(rows, ".".repeat(side));
    map = LiveMap.of(isHex ? Grid.of(rows).asHexagons(MoveSet.HEX_ODD_R) : Grid.of(rows));
    int[] patches = random.ints((long) side * side / 64, 0, COSTS.length).toArray();
    for (int cell = 0; cell < wall.length; cell++) {
      wall[cell] = random.nextDouble() < walls;
      cost[cell] = (byte) (isHex ? 1 : COSTS[patches[cell / side / 8 * (side / 8) + cell % side / 8]]);
      tell(cell);
    }
  }

  private Cell cell(int index) {
    return new Cell(index / side, index % side);
  }

  private void tell(int index) {
    map.setWall(cell(index), wall[index]);
    if (!isHex) map.setCost(cell(index), cost[index]);
  }

  private int change(double walls) {
    int index = random.nextInt(wall.length);
    wall[index] = random.nextDouble() < walls;
    if (!isHex) cost[index] = (byte) COSTS[random.nextInt(COSTS.length)];
    return index;
  }

  private int[][] ways(int row) {
    return !isHex ? SQUARE : row % 2 == 0 ? EVEN_ROW : ODD_ROW;
  }

  private int open(int row, int column) {
    return row < 0 || row >= side || column < 0 || column >= side || wall[row * side + column] ? -1 : row * side + column;
  }

  private int apart(int row, int column, int toRow, int toColumn) {
    if (!isHex) return Math.abs(row - toRow) + Math.abs(column - toColumn);
    int down = row - toRow, across = column - (row >> 1) - toColumn + (toRow >> 1);
    return (Math.abs(down) + Math.abs(across) + Math.abs(down + across)) / 2;
  }

  private int route(int from, int to) {
    List<Cell> cells = new ArrayList<>();
    for (int at = to; at != from; at = previous[at]) cells.add(cell(at));
    return costOf(cells);
  }

  private int costOf(List<Cell> cells) {
    int sum = 0;
    for (Cell cell : cells) sum += cost[cell.row() * side + cell.column()];
    return sum;
  }

  private int unguided(int from, int to) {
    if (!isHex) return cheapestFirst(from, to, false);
    seen[from] = ++stamp;
    queue[0] = from;
    for (int head = 0, tail = 1; head < tail; head++) {
      int at = queue[head], row = at / side, column = at % side;
      if (at == to) return route(from, to);
      for (int[] way : ways(row)) {
        int next = open(row + way[0], column + way[1]);
        if (next < 0 || seen[next] == stamp) continue;
        seen[next] = stamp;
        previous[next] = at;
        queue[tail++] = next;
      }
    }
    return -1;
  }

  private int cheapestFirst(int from, int to, boolean isGuided) {
    PriorityQueue<Long> open = new PriorityQueue<>(List.of((long) from));
    int toRow = to / side, toColumn = to % side;
    seen[from] = ++stamp;
    total[from] = 0;
    while (!open.isEmpty()) {
      long entry = open.poll();
      int at = (int) (entry & (1 << 26) - 1), row = at / side, column = at % side;
      if (at == to) return route(from, to);
      if ((entry >> 42) - (entry >> 26 & 0xFFFF) > total[at]) continue;
      for (int[] way : ways(row)) {
        int next = open(row + way[0], column + way[1]);
        if (next < 0 || seen[next] == stamp && total[next] <= total[at] + cost[next]) continue;
        seen[next] = stamp;
        total[next] = total[at] + cost[next];
        previous[next] = at;
        long left = isGuided ? apart(row + way[0], column + way[1], toRow, toColumn) : 0;
        open.add((total[next] + left) << 42 | left << 26 | next);
      }
    }
    return -1;
  }

  private int openCell(int top, int left, int span) {
    while (true) {
      int index = (top + random.nextInt(span)) * side + left + random.nextInt(span);
      if (!wall[index]) return index;
    }
  }

  /** Routes that exist, within a square of this span. The first half of the rounds warms up. */
  private double routes(int span, double walls, int rounds) {
    long[] spent = new long[3];
    for (int round = 0; round < rounds; round++) {
      if (round == rounds / 2) Arrays.fill(spent, 0);
      int changed = change(walls), top = random.nextInt(side - span + 1), left = random.nextInt(side - span + 1);
      int from = openCell(top, left, span), to = openCell(top, left, span);
      if (cheapestFirst(from, to, true) < 0) {
        tell(changed);
        continue;
      }
      long t0 = System.nanoTime();
      int plain = unguided(from, to);
      long t1 = System.nanoTime();
      int guided = cheapestFirst(from, to, true);
      long t2 = System.nanoTime();
      tell(changed);
      List<Cell> cells = map.search(cell(from), cell(to)).path(Budget.unlimited()).orElseThrow().states();
      int ours = costOf(cells) - cost[from];
      long t3 = System.nanoTime();
      if (ours != plain || guided != plain) throw new AssertionError("the cost is " + ours + ", not " + plain);
      spent[0] += t1 - t0;
      spent[1] += t2 - t1;
      spent[2] += t3 - t2;
    }
    return (double) Math.min(spent[0], spent[1]) / spent[2];
  }

  /** The next step of many units towards one goal. */
  private double frames(int rounds) {
    long theirs = 0, ours = 0;
    for (int round = 0; round < rounds; round++) {
      if (round == rounds / 2) theirs = ours = 0;
      int changed = change(.2), moving = 0, goal = openCell(0, 0, side);
      int[] units = new int[UNITS];
      Arrays.setAll(units, unit -> openCell(0, 0, side));
      long t0 = System.nanoTime();
      unguided(goal, -1);
      for (int unit : units) if (seen[unit] == stamp && unit != goal) moving++;
      long t1 = System.nanoTime();
      tell(changed);
      var flow = map.flowTo(cell(goal), Budget.unlimited());
      for (int unit : units) if (flow.next(cell(unit)).isPresent()) moving--;
      ours += System.nanoTime() - t1;
      theirs += t1 - t0;
      if (moving != 0) throw new AssertionError("the units that can move differ");
    }
    return (double) theirs / ours;
  }

  public static void main(String[] words) {
    boolean isHex = words[0].equals("hex");
    int side = Integer.parseInt(words[1]), longRounds = 600 * 256 / side;
    long seed = Long.parseLong(words[2]);
    System.out.printf(Locale.ROOT, "short %.4f%n", new TerrainLoop(isHex, side, .2, seed).routes(16, .2, 100_000));
    for (int percent : new int[] {0, 5, 20}) {
      double walls = percent / 100.0;
      System.out.printf(Locale.ROOT, "long-%d %.4f%n", percent, new TerrainLoop(isHex, side, walls, seed).routes(side, walls, longRounds));
    }
    System.out.printf(Locale.ROOT, "frame %.4f%n", new TerrainLoop(isHex, side, .2, seed).frames(longRounds / 2));
  }
}
