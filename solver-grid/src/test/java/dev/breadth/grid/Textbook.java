package dev.breadth.grid;

import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Corners;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Route;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The grid's rules and their search, written the plain way and sharing no code with the solver. */
record Textbook(
    List<String> map,
    Mover mover,
    List<Cell> avoided,
    int breaks,
    String keys,
    List<Cell> starts,
    List<Cell> targets,
    long maxDepth) {
  private static final List<String> LABELS = List.of("U", "D", "L", "R", "UL", "UR", "DL", "DR");
  private static final List<String> KNIGHT_LABELS =
      List.of("UUL", "UUR", "ULL", "URR", "DLL", "DRR", "DDL", "DDR");
  private static final int[][] OFFSETS = {
    {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}
  };
  private static final int[][] KNIGHT_OFFSETS = {
    {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}
  };

  record State(Cell cell, Set<Character> held, int broken) {}

  /** A walk from a start, as its last step and the walk before. */
  record Walk(State state, int steps, String move, Optional<Walk> before) {
    Route<Cell> route() {
      Deque<Cell> cells = new ArrayDeque<>();
      Deque<String> moves = new ArrayDeque<>();
      for (Optional<Walk> walk = Optional.of(this); walk.isPresent(); walk = walk.get().before()) {
        cells.push(walk.get().state().cell());
        moves.push(walk.get().move());
      }
      moves.pop();
      return new Route<>(List.copyOf(cells), List.copyOf(moves));
    }
  }

  /** The first walk to each state, in the order visited. */
  Map<State, Walk> visits() {
    Map<State, Walk> visits = new LinkedHashMap<>();
    beginnings().forEach(walk -> visits.put(walk.state(), walk));
    Deque<Walk> queue = new ArrayDeque<>(visits.values());
    while (!queue.isEmpty() && queue.element().steps() < maxDepth) {
      for (Walk longer : extensions(queue.remove())) {
        if (visits.putIfAbsent(longer.state(), longer) == null) {
          queue.add(longer);
        }
      }
    }
    return visits;
  }

  /** Every shortest route to one of these cells, in tie order. */
  List<Route<Cell>> shortestRoutes(List<Cell> ends) {
    Map<State, Walk> visits = visits();
    if (visits.keySet().stream().noneMatch(state -> ends.contains(state.cell()))) {
      return List.of();
    }
    for (List<Walk> walks = beginnings(); !walks.isEmpty(); ) {
      List<Route<Cell>> arrived =
          walks.stream()
              .filter(walk -> ends.contains(walk.state().cell()))
              .map(Walk::route)
              .toList();
      if (!arrived.isEmpty()) {
        return arrived;
      }
      walks =
          walks.stream()
              .flatMap(walk -> extensions(walk).stream())
              .filter(walk ->
                  visits.containsKey(walk.state())
                      && visits.get(walk.state()).steps() == walk.steps())
              .toList();
    }
    return List.of();
  }

  NoRoute reason() {
    if (beginnings().isEmpty()) {
      return NoRoute.START_BLOCKED;
    }
    if (targets.stream().noneMatch(target -> fits(target) && (breaks > 0 || !coversWall(target)))) {
      return NoRoute.TARGET_BLOCKED;
    }
    return maxDepth == Limits.UNLIMITED ? NoRoute.UNREACHABLE : NoRoute.NOT_WITHIN_DEPTH;
  }

  Optional<Cell> closestCell() {
    return visits().keySet().stream()
        .map(State::cell)
        .reduce((best, cell) -> gap(cell) < gap(best) ? cell : best);
  }

  private int gap(Cell cell) {
    return targets.stream()
        .mapToInt(target ->
            gap(target.row(), cell.row(), rows()) + gap(target.column(), cell.column(), columns()))
        .min()
        .orElseThrow();
  }

  private int gap(int a, int b, int length) {
    return mover.wraps()
        ? Math.min(Math.floorMod(a - b, length), Math.floorMod(b - a, length))
        : Math.abs(a - b);
  }

  List<Long> regionSizes() {
    Set<Cell> seen = new HashSet<>();
    List<Long> sizes = new ArrayList<>();
    for (int at = 0; at < rows() * columns(); at++) {
      Cell seed = new Cell(at / columns(), at % columns());
      if (!seen.contains(seed) && fits(seed) && !coversWall(seed)) {
        Set<State> region =
            new Textbook(map, mover, avoided, 0, "", List.of(seed), targets, Limits.UNLIMITED)
                .visits()
                .keySet();
        region.forEach(state -> seen.add(state.cell()));
        sizes.add((long) region.size());
      }
    }
    sizes.sort(Comparator.reverseOrder());
    return sizes;
  }

  private List<Walk> beginnings() {
    return starts.stream()
        .distinct()
        .filter(start -> fits(start) && !coversWall(start))
        .map(start -> new State(start, withKeysAt(start, Set.of()), 0))
        .filter(state -> body(state.cell()).stream().noneMatch(cell -> isLocked(cell, state)))
        .map(state -> new Walk(state, 0, "", Optional.empty()))
        .toList();
  }

  private List<Walk> extensions(Walk walk) {
    boolean isKnight = mover.moves() == MoveSet.KNIGHT;
    State from = walk.state();
    List<Walk> longer = new ArrayList<>();
    for (int move = 0; move < (mover.moves() == MoveSet.FOUR ? 4 : 8); move++) {
      int[] offset = (isKnight ? KNIGHT_OFFSETS : OFFSETS)[move];
      Cell to = offset(from.cell(), offset[0], offset[1]);
      if (!fits(to) || body(to).stream().anyMatch(cell -> isLocked(cell, from))) {
        continue;
      }
      int broken = from.broken() + (coversWall(to) ? 1 : 0);
      if (broken <= breaks && (isKnight || move < 4 || mayCutCorners(from, offset))) {
        State next = new State(to, withKeysAt(to, from.held()), broken);
        longer.add(
            new Walk(
                next,
                walk.steps() + 1,
                (isKnight ? KNIGHT_LABELS : LABELS).get(move),
                Optional.of(walk)));
      }
    }
    return longer;
  }

  /** The corners are those of the box around both ends of the move that neither end covers. */
  private boolean mayCutCorners(State from, int[] offset) {
    Cell topLeft = offset(from.cell(), Math.min(0, offset[0]), Math.min(0, offset[1]));
    int size = mover.size();
    List<Cell> corners =
        offset[0] == offset[1]
            ? List.of(offset(topLeft, 0, size), offset(topLeft, size, 0))
            : List.of(topLeft, offset(topLeft, size, size));
    long walls = corners.stream().filter(cell -> isWall(cell) || isLocked(cell, from)).count();
    return walls <= List.of(Corners.NEVER, Corners.ONE, Corners.ALWAYS).indexOf(mover.corners());
  }

  private Set<Character> withKeysAt(Cell position, Set<Character> held) {
    Set<Character> more = new HashSet<>(held);
    body(position).stream()
        .map(this::symbol)
        .filter(symbol -> keys.indexOf(symbol) >= 0)
        .forEach(more::add);
    return more;
  }

  private boolean isLocked(Cell cell, State state) {
    char key = Character.toLowerCase(symbol(cell));
    return key != symbol(cell) && keys.indexOf(key) >= 0 && !state.held().contains(key);
  }

  private boolean fits(Cell position) {
    return body(position).stream()
        .allMatch(cell ->
            cell.row() >= 0
                && cell.row() < rows()
                && cell.column() >= 0
                && cell.column() < columns());
  }

  private boolean coversWall(Cell position) {
    return body(position).stream().anyMatch(this::isWall);
  }

  private boolean isWall(Cell cell) {
    return symbol(cell) == '#' || avoided.contains(cell);
  }

  private List<Cell> body(Cell position) {
    int size = mover.size();
    return IntStream.range(0, size * size)
        .mapToObj(at -> offset(position, at / size, at % size))
        .toList();
  }

  private Cell offset(Cell cell, int down, int right) {
    int row = cell.row() + down;
    int column = cell.column() + right;
    return mover.wraps()
        ? new Cell(Math.floorMod(row, rows()), Math.floorMod(column, columns()))
        : new Cell(row, column);
  }

  private char symbol(Cell cell) {
    return map.get(cell.row()).charAt(cell.column());
  }

  private int rows() {
    return map.size();
  }

  private int columns() {
    return map.getFirst().length();
  }
}
