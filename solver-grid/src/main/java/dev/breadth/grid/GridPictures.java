package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.picture.MapPicture;
import dev.breadth.domain.picture.MapPicture.Pin;
import dev.breadth.domain.picture.MapPicture.Role;
import dev.breadth.domain.picture.MapTrace;
import dev.breadth.domain.picture.Picture;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Describes the pictures of one request's map. */
final class GridPictures {
  private final GridSetup setup;
  private final Navigator navigator;
  private final Keys keys;

  GridPictures(Request request, GridSetup setup) {
    this.setup = setup;
    this.navigator = setup.navigator();
    this.keys = request.get(OwnOptions.KEYS);
  }

  /** The map with no search on it. */
  Picture ofMap(Budget budget) {
    MapTrace none = MapTrace.over(navigator.terrain(), new int[0], 0, setup.names()::name, budget);
    return picture(none, List.of(), fixedPins());
  }

  /**
   * The search, as deep as it had to go.
   *
   * @param route the answer's own, or the way to the closest cell
   */
  Picture of(GridSearch search, Optional<Route<Cell>> route, boolean isSolved, Budget budget) {
    long depth = isSolved && route.isPresent() ? route.get().steps() : budget.maxDepth();
    MapTrace spread =
        navigator.hasCellStates()
            ? MapTrace.over(
                navigator.terrain(), search.starts(), depth, setup.names()::name, budget)
            : MapTrace.of(search.states(), depth, navigator::positionOf, budget);
    List<Cell> cells = route.map(Route::states).orElse(List.of());
    List<Pin> pins = fixedPins();
    pins.addAll(Pin.onEach(cells(search.targets()), Role.TARGET, "E"));
    pins.addAll(Pin.onEach(cells(search.starts()), Role.START, "S"));
    return picture(spread, cells, pins);
  }

  private List<Pin> fixedPins() {
    List<Pin> pins =
        new ArrayList<>(Pin.onEach(cells(navigator.cells().closed()), Role.CLOSED, "x"));
    for (String symbol : new TreeSet<>(keys.symbols())) {
      pins.addAll(Pin.onEach(setup.grid().cellsShowing(symbol), Role.ITEM, symbol));
    }
    return pins;
  }

  private List<Cell> cells(int[] positions) {
    return Views.of(positions.length, at -> navigator.terrain().base().cell(positions[at]));
  }

  private Picture picture(MapTrace spread, List<Cell> route, List<Pin> pins) {
    return new MapPicture(
        navigator.cells().base(),
        navigator.terrain().mover(),
        spread,
        route,
        pins,
        setup.names()::name);
  }
}
