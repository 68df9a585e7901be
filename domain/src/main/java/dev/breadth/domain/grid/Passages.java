package dev.breadth.domain.grid;

import dev.breadth.kernel.collection.NarrowInts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The stairs, portals and one-way cells of a map, as one mover meets them. */
final class Passages {
  static final Passages NONE = new Passages();

  private static final int[] NO_PORTALS = {};

  /** The directions that go against each of {@link Legend#ARROWS}. */
  private static final List<String> AGAINST_ARROWS = List.of("D", "U", "R", "L");

  private final @Nullable Floor stairs;
  private final @Nullable Floor portalCells;

  /** For each symbol that is a portal, the ascending indexes of its cells. */
  private final List<int[]> portals = new ArrayList<>();

  /** For each position, the {@link #directions} in which no move may enter or leave it. */
  private final @Nullable NarrowInts barred;

  private Passages() {
    this.stairs = null;
    this.portalCells = null;
    this.barred = null;
  }

  Passages(Grid grid, Legend legend, Floor floor, Mover mover) {
    this.stairs = showing(grid, legend.stairs());
    this.portalCells = showing(grid, legend.portals());
    for (String symbol : legend.portals()) {
      portals.add(Terrain.indexes(floor, grid.cellsShowing(symbol)));
    }
    this.barred =
        legend.isOneWay()
            ? new Footprint(floor, mover).merged(arrows(grid, floor), (one, other) -> one | other)
            : null;
  }

  private static @Nullable Floor showing(Grid grid, Set<String> symbols) {
    return symbols.isEmpty() ? null : grid.floor(symbol -> symbols.contains(symbol.text()));
  }

  private static NarrowInts arrows(Grid grid, Floor floor) {
    int[] barredBySymbol = new int[grid.symbols().size()];
    for (int symbol = 0; symbol < barredBySymbol.length; symbol++) {
      int arrow = Legend.ARROWS.indexOf(grid.symbols().get(symbol).text());
      barredBySymbol[symbol] = arrow < 0 ? 0 : directions(AGAINST_ARROWS.get(arrow));
    }
    NarrowInts barred = NarrowInts.zeros(floor.indexBound(), "the one-way cells");
    floor.forEachCell(
        (ordinal, index) -> barred.set(index, barredBySymbol[grid.symbolIndexOf(ordinal)]));
    return barred;
  }

  /** A bit for each of the letters U, D, L and R that a move's label holds. */
  static int directions(String label) {
    int bits = 0;
    for (int bit = 0; bit < 4; bit++) {
      bits |= label.indexOf("UDLR".charAt(bit)) < 0 ? 0 : 1 << bit;
    }
    return bits;
  }

  /** Swaps up with down, and left with right. */
  static int opposite(int directions) {
    return (directions & 0b0101) << 1 | (directions & 0b1010) >> 1;
  }

  boolean isOneWay() {
    return barred != null;
  }

  boolean allows(int from, int to, int directions) {
    return barred == null || ((barred.get(from) | barred.get(to)) & directions) == 0;
  }

  /** Whether a mover may go between two positions that lie one above the other. */
  boolean joins(int from, int to) {
    return stairs == null || (stairs.isOpen(from) && stairs.isOpen(to));
  }

  /**
   * The cells that show the same portal as this one, which is among them; none if it is no portal.
   */
  int[] portalsLike(int position) {
    if (portalCells != null && portalCells.isOpen(position)) {
      for (int[] group : portals) {
        if (Arrays.binarySearch(group, position) >= 0) {
          return group;
        }
      }
    }
    return NO_PORTALS;
  }

  int[] allPortals() {
    return portals.isEmpty() ? NO_PORTALS : portals.stream().flatMapToInt(Arrays::stream).toArray();
  }

  /** The most cells that show one portal. */
  int largestPortal() {
    int largest = 0;
    for (int[] group : portals) {
      largest = Math.max(largest, group.length);
    }
    return largest;
  }
}
