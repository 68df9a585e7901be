package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.picture.MapFeatures;
import dev.breadth.domain.picture.MapPicture;
import dev.breadth.domain.picture.MapPicture.Pin;
import dev.breadth.domain.picture.MapPicture.Role;
import dev.breadth.domain.picture.MapTrace;
import dev.breadth.domain.picture.Picture;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.Request;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Describes the pictures of one request's map. */
final class GridPictures {
  /** A cost with √2 in it comes rounded, perhaps down. */
  private static final double ROUNDING_ROOM = 1.00000000000001;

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
    return picture(
        none, List.of(), fixedPins(), new MapFeatures(signs(), List.of(), List.of(), List.of()));
  }

  /**
   * The search, as deep as it had to go.
   *
   * @param route the answer's own, or the way to the closest cell
   */
  Picture of(GridSearch search, Optional<Route<Cell>> route, boolean isSolved, Budget budget) {
    MapTrace spread =
        setup.goesByCost()
            ? spreadByCost(search, isSolved, budget)
            : spread(
                search,
                isSolved && route.isPresent() ? route.get().steps() : budget.maxDepth(),
                budget);
    List<Cell> cells = route.map(Route::states).orElse(List.of());
    List<Pin> pins = fixedPins();
    pins.addAll(Pin.onEach(cells(search.targets()), Role.TARGET, "E"));
    pins.addAll(Pin.onEach(cells(search.starts()), Role.START, "S"));
    MapFeatures features =
        new MapFeatures(
            signs(),
            route.map(Route::moves).orElse(List.of()),
            isSolved ? setup.lengths().waypoints(route.orElseThrow(), Set.of(), budget) : List.of(),
            isSolved ? reaches(search, cells.getLast()) : List.of());
    return picture(spread, cells, pins, features);
  }

  private MapTrace spread(GridSearch search, long depth, Budget budget) {
    return navigator.hasCellStates()
        ? MapTrace.over(navigator.terrain(), search.starts(), depth, setup.names()::name, budget)
        : MapTrace.of(search.states(), depth, navigator::positionOf, budget);
  }

  private MapTrace spreadByCost(GridSearch search, boolean isSolved, Budget budget) {
    CostSearch<Long> states = search.costedStates();
    Budget bounded =
        isSolved
            ? budget.withMaxCost(
                states.cost(budget).orElseThrow().multiply(BigDecimal.valueOf(ROUNDING_ROOM)))
            : budget;
    return MapTrace.ofCosts(
        states.distances(bounded),
        navigator::positionOf,
        navigator.terrain().base(),
        setup.names()::name);
  }

  /** The target that the route's last cell lies beside, if that cell is no target itself. */
  private List<MapFeatures.Reach> reaches(GridSearch search, Cell last) {
    Terrain terrain = navigator.terrain();
    int end = terrain.base().index(last);
    return Arrays.stream(search.targets()).anyMatch(target -> target == end)
        ? List.of()
        : Arrays.stream(search.targets())
            .filter(target -> terrain.positionsBeside(target).anyMatch(position -> position == end))
            .limit(1)
            .mapToObj(target -> new MapFeatures.Reach(last, terrain.base().cell(target)))
            .toList();
  }

  private Function<Cell, MapFeatures.Sign> signs() {
    return MapFeatures.signsOf(setup.grid(), setup.legend());
  }

  private List<Pin> fixedPins() {
    List<Pin> pins =
        new ArrayList<>(Pin.onEach(cells(navigator.cells().closed()), Role.CLOSED, "x"));
    pins.addAll(MapFeatures.passagesOf(setup.grid(), setup.legend()));
    for (String symbol : new TreeSet<>(keys.symbols())) {
      pins.addAll(Pin.onEach(setup.grid().cellsShowing(symbol), Role.ITEM, symbol));
    }
    return pins;
  }

  private List<Cell> cells(int[] positions) {
    return Views.of(positions.length, at -> navigator.terrain().base().cell(positions[at]));
  }

  private Picture picture(MapTrace spread, List<Cell> route, List<Pin> pins, MapFeatures features) {
    return new MapPicture(
        navigator.cells().base(),
        navigator.terrain().mover(),
        spread,
        route,
        pins,
        setup.names()::name,
        features);
  }
}
