package dev.breadth.grid;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Corners;
import dev.breadth.domain.grid.Diagonal;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Legend;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Symbol;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded maps with the rules in random combinations, for {@link PlainMap} and for the solver. */
final class RandomMaps {
  static final List<Double> COSTS = List.of(0.0, 0.1, 0.2, 0.3, 1.0, 1.5, 2.0, 3.0, 70.0, 5000.0);

  private RandomMaps() {}

  static PlainMap any(Random random, int longest, boolean mayBeEquipped) {
    Mover mover = mover(random);
    Map<Character, Double> costs = new HashMap<>();
    String symbols = ".".repeat(4 + random.nextInt(20)) + "#".repeat(random.nextInt(6));
    if (random.nextBoolean()) {
      costs.putAll(Map.of('w', pick(random, COSTS), 'f', pick(random, COSTS)));
      symbols += "wf".repeat(1 + random.nextInt(6));
    }
    int floors = pick(random, List.of(1, 1, 1, 1, 2, 3));
    boolean hasStairs = floors > 1 && random.nextBoolean();
    boolean isEquipped = mayBeEquipped && mover.size() == 1 && random.nextInt(4) == 0;
    symbols +=
        (hasStairs ? "HHHHHH" : "")
            + pick(random, List.of("", "", "", "", "PQ", "^v<>", "P^v<>"))
            + (isEquipped && random.nextBoolean() ? "aA" : "");
    int evenness = mover.wraps() && mover.moves().isHexagonal() ? ~1 : ~0;
    char[][][] cells =
        new char[floors][(2 + random.nextInt(longest / floors)) & evenness]
            [(2 + random.nextInt(longest)) & evenness];
    for (char[] row : Stream.of(cells).flatMap(Stream::of).toList()) {
      for (int column = 0; column < row.length; column++) {
        row[column] = symbols.charAt(random.nextInt(symbols.length()));
      }
    }
    PlainMap map =
        new PlainMap(
            cells,
            mover,
            costs,
            hasStairs,
            new HashSet<>(),
            isEquipped ? pick(random, List.of(0, 1, 2, 5)) : 0,
            !isEquipped && random.nextInt(5) == 0);
    map.avoided().addAll(cells(random, map, pick(random, List.of(0, 0, 1, 3))));
    return map;
  }

  private static Mover mover(Random random) {
    MoveSet moves =
        random.nextBoolean()
            ? pick(random, List.of(MoveSet.values()))
            : pick(random, List.of(MoveSet.FOUR, MoveSet.EIGHT));
    Mover mover =
        new Mover(moves, pick(random, List.of(Corners.values())), 1, random.nextInt(5) == 0);
    if (moves == MoveSet.EIGHT && random.nextBoolean()) {
      mover =
          mover.withDiagonal(
              random.nextBoolean()
                  ? Diagonal.ROOT_TWO
                  : Diagonal.times(pick(random, List.of(0.0, 0.5, 1.0, 1.5, 2.0, 3.0))));
    }
    if (moves.isHexagonal() || random.nextInt(4) > 0) {
      return mover;
    }
    return random.nextBoolean()
        ? mover.withSize(2 + random.nextInt(2))
        : mover.withRadius(pick(random, List.of(0.5, 0.6, 0.8, 1.5, 1.55)));
  }

  static Navigator.Builder navigator(PlainMap map) {
    Grid grid = Grid.of(map.rows().toArray(new String[0])).inFloors(map.symbols().length);
    Legend legend = map.hasStairs() ? Legend.NONE.withStairs("H") : Legend.NONE;
    for (Symbol symbol : grid.symbols()) {
      legend =
          "PQ".contains(symbol.text())
              ? legend.withPortal(symbol.text())
              : "^v<>".contains(symbol.text()) ? legend.withOneWay() : legend;
    }
    for (Map.Entry<Character, Double> cost : map.costs().entrySet()) {
      legend = legend.withCost(cost.getKey().toString(), cost.getValue());
    }
    Navigator.Builder builder =
        Navigator.on(grid)
            .mover(map.mover())
            .legend(legend)
            .avoiding(List.copyOf(map.avoided()))
            .breaking(map.breaks())
            .keys(grid.indexOf("a") >= 0 || grid.indexOf("A") >= 0 ? "a" : "");
    return map.isReversed() ? builder.reversed() : builder;
  }

  static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  static List<Cell> cells(Random random, PlainMap map, int count) {
    List<Cell> all = map.cells();
    return Stream.generate(() -> pick(random, all)).limit(count).toList();
  }
}
