package dev.breadth.spi.grid;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Move;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.grid.Waypoints;
import dev.breadth.domain.grid.WorldFrame;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The fields {@code meters}, {@code waypoints} and {@code length}, as far as a request wants them.
 */
public final class RouteLengths {
  /** Square roots are inexact, and their sums lose a few more digits. */
  private static final MathContext SHOWN_DIGITS = new MathContext(12);

  private final Terrain terrain;
  private final CellNames names;
  private final Optional<WorldFrame> frame;
  private final boolean smooths;

  RouteLengths(Terrain terrain, CellNames names, Optional<WorldFrame> frame, boolean smooths) {
    this.terrain = terrain;
    this.names = names;
    this.frame = frame;
    this.smooths = smooths;
  }

  /** Whether there is anything to add. */
  public boolean areWanted() {
    return smooths || frame.isPresent();
  }

  /** The corners of the smoothed route, if that is wanted; see {@link #addTo}. */
  public List<Cell> waypoints(Route<Cell> route, Set<Cell> stops, Budget budget) {
    return smooths ? Waypoints.along(terrain, route, stops, budget).cells() : List.of();
  }

  /**
   * Adds them to an answer that has a route.
   *
   * @param route is asked for only if the answer alone does not tell
   * @param stops the cells that have to stay waypoints
   */
  public Answer addTo(Answer answer, Supplier<Route<Cell>> route, Set<Cell> stops, Budget budget) {
    if (!areWanted()) {
      return answer;
    }
    if (!smooths
        && terrain.isFlat()
        && terrain.mover().moves() == MoveSet.FOUR
        && answer.finding() instanceof Finding.Measured measured) {
      return answer.with(length("meters", (double) measured.steps()));
    }
    Route<Cell> found = route.get();
    Answer measured = frame.isEmpty() ? answer : answer.with(length("meters", cellsAlong(found)));
    if (!smooths) {
      return measured;
    }
    Waypoints waypoints = Waypoints.along(terrain, found, stops, budget);
    return measured.with(
        new Field("waypoints", Value.ofTexts(Views.map(waypoints.cells(), names::name))),
        length("length", waypoints.length()));
  }

  /** A portal adds nothing. A map in meters has no hexagons, so a label tells its move. */
  private double cellsAlong(Route<Cell> route) {
    double cells = 0;
    for (Move move : terrain.mover().moves().moves()) {
      cells +=
          Collections.frequency(route.moves(), move.label())
              * StrictMath.hypot(move.rows(), move.columns());
    }
    return cells;
  }

  private Field length(String name, double cells) {
    BigDecimal length =
        BigDecimal.valueOf(cells * frame.map(WorldFrame::resolution).orElse(1.0))
            .round(SHOWN_DIGITS)
            .stripTrailingZeros();
    return new Field(name, new Value.Decimal(length.setScale(Math.max(0, length.scale()))));
  }
}
