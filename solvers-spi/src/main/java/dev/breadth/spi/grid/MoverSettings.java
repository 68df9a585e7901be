package dev.breadth.spi.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Corners;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.spi.Request;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;

/** The mover that a request's options describe. Its hexagons and its meters depend on the map. */
final class MoverSettings {
  private final Request request;

  /** All but what depends on the map. */
  private final Mover mover;

  private final Optional<MoveSet> layout;
  private final Optional<BigDecimal> radius;

  MoverSettings(Request request) {
    this.request = request;
    MoveSet moves = request.get(GridOptions.MOVES);
    this.layout = request.get(GridOptions.HEX);
    this.radius = request.get(GridOptions.RADIUS);
    if (moves != MoveSet.EIGHT) {
      request.refuse(List.of(GridOptions.DIAGONAL), "only --moves 8 has diagonals");
    }
    // Whoever names other moves knows that they have no diagonals.
    if (!request.options().has(GridOptions.MOVES)
        && request.get(GridOptions.CORNERS) != Corners.NEVER) {
      throw new BadInputException("--corners is about diagonals; add --moves 8, or leave it out");
    }
    if (!moves.isHexagonal()) {
      request.refuse(List.of(GridOptions.HEX), "only --moves hex has hexagons");
    }
    int size = request.get(GridOptions.SIZE);
    if (size > 1) {
      request.refuse(List.of(GridOptions.RADIUS), "--size makes the mover square");
    }
    if (moves.isHexagonal()) {
      requireOneCell();
    }
    this.mover =
        new Mover(
            layout.orElse(moves),
            request.get(GridOptions.CORNERS),
            size,
            /* wraps= */ false,
            0,
            request.get(GridOptions.DIAGONAL));
  }

  private void requireOneCell() {
    if (request.get(GridOptions.SIZE) > 1 || radius.filter(size -> size.signum() > 0).isPresent()) {
      request.refuse(
          List.of(GridOptions.RADIUS, GridOptions.SIZE), "on hexagons the mover covers one cell");
    }
  }

  /** The mover on a map that has no meters, and does not say that it has hexagons. */
  Mover onPlainMap() {
    if (mover.moves().isHexagonal() && layout.isEmpty()) {
      throw new BadInputException(
          request.fileName()
              + " does not say how its hexagons lie; give --hex odd-r or even-r for rows that are shifted right, or odd-q or even-q for columns shifted down");
    }
    return withRadius(mover, radius);
  }

  Mover on(Grid grid) {
    if (grid.hexagons().isPresent()) {
      return onHexagons(grid, grid.hexagons().get());
    }
    if (grid.frame().isEmpty() || request.get(GridOptions.COORDS) != Coordinates.WORLD) {
      return onPlainMap();
    }
    if (mover.moves().isHexagonal()) {
      throw new BadInputException("a map in meters has square cells; leave out --moves hex");
    }
    // In decimals, 0.15 m is just 3 cells of 0.05 m.
    return withRadius(
        mover,
        radius.map(meters ->
            meters.divide(
                BigDecimal.valueOf(grid.frame().get().resolution()), MathContext.DECIMAL64)));
  }

  private static Mover withRadius(Mover mover, Optional<BigDecimal> cells) {
    // A mover of the greatest radius fits no map, just as a larger one.
    return mover.withRadius(
        Math.min(cells.map(BigDecimal::doubleValue).orElse(0.0), Grid.LONGEST_SIDE));
  }

  /** Staggered text may be a slip of the keyboard, so the user has to confirm it. */
  private Mover onHexagons(Grid grid, MoveSet drawn) {
    if (!mover.moves().isHexagonal() && grid.isTyped()) {
      throw GridSettings.mistakeAt(
          request.fileName(),
          grid,
          new Cell(1, 0),
          "the rows are staggered, as in a hexagonal map; give --moves hex, or if these are squares, indent all rows alike");
    }
    if (!mover.moves().isHexagonal()) {
      request.refuse(List.of(GridOptions.MOVES), request.fileName() + " has hexagons");
    }
    if (layout.isPresent() && layout.get() != drawn) {
      request.refuse(
          List.of(GridOptions.HEX),
          "the hexagons of " + request.fileName() + " lie as " + GridOptions.layoutWord(drawn));
    }
    requireOneCell();
    return mover.withMoves(drawn);
  }
}
