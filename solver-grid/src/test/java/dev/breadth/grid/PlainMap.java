package dev.breadth.grid;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Corners;
import dev.breadth.domain.grid.Diagonal;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.route.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A map with costs, hexagons, floors, portals and arrows, and Dijkstra's search of it. It is
 * written the plain way, and shares no code with the solver.
 *
 * <p>{@code #} is a wall, {@code H} stairs, {@code P} and {@code Q} portals, and {@code a} the key
 * of the door {@code A}.
 *
 * @param symbols by floor, row and column
 * @param costs of the symbols that do not cost 1
 */
@SuppressWarnings("ArrayRecordComponent")
record PlainMap(
    char[][][] symbols,
    Mover mover,
    Map<Character, Double> costs,
    boolean hasStairs,
    Set<Cell> avoided,
    int breaks,
    boolean isReversed) {
  private static final String EIGHT = "U:-1:0 D:1:0 L:0:-1 R:0:1 UL:-1:-1 UR:-1:1 DL:1:-1 DR:1:1";
  private static final String KNIGHT =
      "UUL:-2:-1 UUR:-2:1 ULL:-1:-2 URR:-1:2 DLL:1:-2 DRR:1:2 DDL:2:-1 DDR:2:1";

  /** So many thousandths, and so many thousandths of √2. */
  record Price(long whole, long roots) implements Comparable<Price> {
    static final Price ZERO = new Price(0, 0);

    Price plus(Price other) {
      return new Price(whole + other.whole, roots + other.roots);
    }

    double value() {
      return (whole + roots * Math.sqrt(2)) / 1000;
    }

    @Override
    public int compareTo(Price other) {
      long more = whole - other.whole;
      long fewer = other.roots - roots;
      return Long.compare(more * Math.abs(more), 2 * fewer * Math.abs(fewer));
    }
  }

  record State(Cell cell, boolean hasKey, int broken) {}

  record Step(String label, State to, Price price) {}

  /** A walk, with the rank of its start and of each move. Walks compare in tie order. */
  record Walk(List<State> states, List<String> moves, List<Integer> ranks, Price price)
      implements Comparable<Walk> {
    State end() {
      return states.get(moves.size());
    }

    Route<Cell> route() {
      return new Route<>(states.stream().map(State::cell).toList(), moves);
    }

    boolean tiesWith(Walk other) {
      return price.equals(other.price) && moves.size() == other.moves.size();
    }

    @Override
    public int compareTo(Walk other) {
      int order =
          Comparator.comparing(Walk::price)
              .thenComparingInt(walk -> walk.moves.size())
              .compare(this, other);
      for (int at = 0; order == 0 && at < ranks.size(); at++) {
        order = ranks.get(at).compareTo(other.ranks.get(at));
      }
      return order;
    }
  }

  /** The best walk to each state, best first. */
  Map<State, Walk> bestWalks(List<Cell> starts) {
    Map<State, Walk> best = new LinkedHashMap<>();
    for (Queue<Walk> open = new PriorityQueue<>(beginnings(starts)); !open.isEmpty(); ) {
      Walk walk = open.remove();
      if (best.putIfAbsent(walk.end(), walk) == null) {
        longer(walk).stream().filter(next -> !best.containsKey(next.end())).forEach(open::add);
      }
    }
    return best;
  }

  /** The first best walk to a goal. */
  Optional<Walk> bestWalk(List<Cell> starts, Set<Cell> goals) {
    return bestWalks(starts).values().stream()
        .filter(walk -> goals.contains(walk.end().cell()))
        .findFirst();
  }

  /** All walks that tie with the best one, in tie order. */
  List<Route<Cell>> bestRoutes(List<Cell> starts, Set<Cell> goals, Walk first) {
    Map<State, Walk> best = bestWalks(starts);
    List<Walk> walks = beginnings(starts);
    for (int step = 0; step < first.moves().size(); step++) {
      walks =
          walks.stream()
              .flatMap(walk -> longer(walk).stream())
              .filter(walk -> walk.tiesWith(best.get(walk.end())))
              .toList();
    }
    return walks.stream()
        .filter(walk -> walk.tiesWith(first) && goals.contains(walk.end().cell()))
        .map(Walk::route)
        .toList();
  }

  private List<Walk> beginnings(List<Cell> starts) {
    return starts.stream()
        .distinct()
        .filter(start -> isFree(start) && (covers(start, 'a') || !covers(start, 'A')))
        .map(start ->
            new Walk(
                List.of(new State(start, covers(start, 'a'), 0)),
                List.of(),
                List.of(starts.indexOf(start)),
                Price.ZERO))
        .toList();
  }

  private List<Walk> longer(Walk walk) {
    List<Walk> walks = new ArrayList<>();
    for (Step step : steps(walk.end())) {
      walks.add(
          new Walk(
              with(walk.states(), step.to()),
              with(walk.moves(), step.label()),
              with(walk.ranks(), walks.size()),
              walk.price().plus(step.price())));
    }
    return walks;
  }

  private static <T> List<T> with(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return longer;
  }

  List<Step> steps(State from) {
    Cell at = from.cell();
    List<Step> steps = new ArrayList<>();
    for (String move : flatMoves(at).split(" ", -1)) {
      String[] parts = move.split(":", -1);
      int down = Integer.parseInt(parts[1]);
      int right = Integer.parseInt(parts[2]);
      Cell to = offset(at, down, right);
      boolean isDiagonal = mover.moves() == MoveSet.EIGHT && down != 0 && right != 0;
      if (!isDiagonal || passes(from, offset(at, down, 0), offset(at, 0, right))) {
        add(steps, from, parts[0], to, isDiagonal);
      }
    }
    for (int floor : List.of(at.floor() - 1, at.floor() + 1)) {
      Cell to = new Cell(floor, at.row(), at.column());
      if (!hasStairs || (symbol(at) == 'H' && symbol(to) == 'H')) {
        add(steps, from, floor < at.floor() ? "below" : "above", to, false);
      }
    }
    for (Cell to : "PQ".indexOf(symbol(at)) < 0 ? List.<Cell>of() : cells()) {
      if (symbol(to) == symbol(at) && !to.equals(at)) {
        add(steps, from, "portal", to, false);
      }
    }
    return steps;
  }

  private boolean passes(State from, Cell side, Cell otherSide) {
    long clear =
        Stream.of(side, otherSide)
            .filter(cell -> isFree(cell) && (from.hasKey() || !covers(cell, 'A')))
            .count();
    return clear >= List.of(Corners.ALWAYS, Corners.ONE, Corners.NEVER).indexOf(mover.corners());
  }

  private void add(List<Step> steps, State from, String label, Cell to, boolean isDiagonal) {
    int broken = from.broken() + (isFree(to) ? 0 : 1);
    if (under(to).stream().anyMatch(cell -> symbol(cell) == '?')
        || broken > breaks
        || (covers(to, 'A') && !from.hasKey())) {
      return;
    }
    for (int arrow = 0; arrow < 4; arrow++) {
      char symbol = "^v<>".charAt(arrow);
      if (label.indexOf((isReversed ? "UDLR" : "DURL").charAt(arrow)) >= 0
          && (pays(from.cell()).contains(symbol) || pays(to).contains(symbol))) {
        return;
      }
    }
    double cost =
        pays(isReversed ? from.cell() : to).stream()
            .mapToDouble(symbol -> costs.getOrDefault(symbol, 1.0))
            .max()
            .orElseThrow();
    Diagonal diagonal = mover.diagonal().filter(_ -> isDiagonal).orElse(Diagonal.times(1));
    Price price =
        diagonal instanceof Diagonal.Times times
            ? new Price(Math.round(1000 * cost * times.factor().doubleValue()), 0)
            : new Price(0, Math.round(1000 * cost));
    steps.add(new Step(label, new State(to, from.hasKey() || covers(to, 'a'), broken), price));
  }

  private String flatMoves(Cell at) {
    MoveSet moves = mover.moves();
    int line = moves == MoveSet.HEX_ODD_R || moves == MoveSet.HEX_EVEN_R ? at.row() : at.column();
    boolean isShifted =
        (line % 2 == 1) == (moves == MoveSet.HEX_ODD_R || moves == MoveSet.HEX_ODD_Q);
    return switch (moves) {
      case FOUR -> EIGHT.substring(0, EIGHT.indexOf(" UL"));
      case EIGHT -> EIGHT;
      case KNIGHT -> KNIGHT;
      case HEX_ODD_R, HEX_EVEN_R ->
          isShifted
              ? "UL:-1:0 UR:-1:1 L:0:-1 R:0:1 DL:1:0 DR:1:1"
              : "UL:-1:-1 UR:-1:0 L:0:-1 R:0:1 DL:1:-1 DR:1:0";
      case HEX_ODD_Q, HEX_EVEN_Q ->
          isShifted
              ? "U:-1:0 UL:0:-1 UR:0:1 DL:1:-1 D:1:0 DR:1:1"
              : "UL:-1:-1 U:-1:0 UR:-1:1 DL:0:-1 DR:0:1 D:1:0";
    };
  }

  /** The positions at which the mover is on one of these cells, or shares a side with one. */
  Set<Cell> beside(List<Cell> targets) {
    Set<Cell> positions = new HashSet<>();
    for (Cell target : targets) {
      Set<Cell> near = new HashSet<>(Set.of(target));
      for (String move :
          (mover.moves().isHexagonal()
                  ? flatMoves(target)
                  : EIGHT.substring(0, EIGHT.indexOf(" UL")))
              .split(" ", -1)) {
        String[] parts = move.split(":", -1);
        near.add(offset(target, Integer.parseInt(parts[1]), Integer.parseInt(parts[2])));
      }
      cells().stream()
          .filter(cell ->
              (isWall(target) ? under(cell) : square(cell)).stream().anyMatch(near::contains))
          .forEach(positions::add);
    }
    return positions;
  }

  private boolean isWall(Cell cell) {
    return "#?".indexOf(symbol(cell)) >= 0 || avoided.contains(cell);
  }

  boolean isFree(Cell position) {
    return under(position).stream().noneMatch(this::isWall);
  }

  private boolean covers(Cell position, char symbol) {
    return under(position).stream().anyMatch(cell -> symbol(cell) == symbol);
  }

  /** The symbols whose costs and arrows count at a position. */
  private List<Character> pays(Cell position) {
    return square(position).stream().map(this::symbol).toList();
  }

  private List<Cell> square(Cell position) {
    return IntStream.range(0, mover.size() * mover.size())
        .mapToObj(at -> offset(position, at / mover.size(), at % mover.size()))
        .toList();
  }

  List<Cell> under(Cell position) {
    List<Cell> cells = new ArrayList<>(square(position));
    int reach = (int) Math.ceil(mover.radius());
    for (int down = -reach; down <= reach; down++) {
      for (int right = -reach; right <= reach; right++) {
        if (Math.hypot(Math.max(0, Math.abs(down) - 0.5), Math.max(0, Math.abs(right) - 0.5))
            < mover.radius()) {
          cells.add(offset(position, down, right));
        }
      }
    }
    return cells;
  }

  private Cell offset(Cell cell, int down, int right) {
    int row = cell.row() + down;
    int column = cell.column() + right;
    return mover.wraps()
        ? new Cell(
            cell.floor(),
            Math.floorMod(row, symbols[0].length),
            Math.floorMod(column, symbols[0][0].length))
        : new Cell(cell.floor(), row, column);
  }

  /** A question mark outside the map. */
  char symbol(Cell cell) {
    boolean isInside =
        Math.min(cell.floor(), Math.min(cell.row(), cell.column())) >= 0
            && cell.floor() < symbols.length
            && cell.row() < symbols[0].length
            && cell.column() < symbols[0][0].length;
    return isInside ? symbols[cell.floor()][cell.row()][cell.column()] : '?';
  }

  List<Cell> cells() {
    int rows = symbols[0].length;
    int columns = symbols[0][0].length;
    return IntStream.range(0, symbols.length * rows * columns)
        .mapToObj(at -> new Cell(at / columns / rows, at / columns % rows, at % columns))
        .toList();
  }

  List<String> rows() {
    return Stream.of(symbols).flatMap(Stream::of).map(String::new).toList();
  }

  @Override
  public String toString() {
    return List.of(rows(), symbols.length, mover, costs, hasStairs, avoided, breaks, isReversed)
        .toString();
  }
}
