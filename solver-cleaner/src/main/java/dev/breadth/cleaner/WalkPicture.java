package dev.breadth.cleaner;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.picture.MapFeatures;
import dev.breadth.domain.picture.MapPicture;
import dev.breadth.domain.picture.MapPicture.Pin;
import dev.breadth.domain.picture.MapPicture.Role;
import dev.breadth.domain.picture.MapTrace;
import dev.breadth.domain.picture.Picture;
import dev.breadth.domain.route.Route;
import dev.breadth.kernel.grid.CostField;
import dev.breadth.spi.grid.GridSettings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Describes a chore's picture: the walk and its stops, over each cell's depth or cost from the
 * start.
 */
final class WalkPicture {
  private WalkPicture() {}

  static Picture of(
      Chore chore, Optional<Walk> walk, List<Cell> unreachable, ChoreSettings settings, Grid grid) {
    GridSettings grids = settings.grids();
    Floor floor = grids.floor(grid); // The terrain of a large mover has only where that can stand.
    Route<Cell> none = new Route<>(List.of(chore.start()), List.of());
    Route<Cell> route = walk.map(Walk::route).orElse(none);
    List<Pin> pins = new ArrayList<>(Pin.onEach(grids.avoidedCells(grid), Role.CLOSED, "x"));
    pins.addAll(MapFeatures.passagesOf(grid, grids.legend()));
    pins.addAll(pinsOf(chore, walk, unreachable));
    // As for the walk, no budget applies, so that Ctrl-C leaves a picture of the best one too.
    Budget budget = Budget.unlimited();
    MapFeatures features =
        new MapFeatures(
            MapFeatures.signsOf(grid, grids.legend()),
            route.moves(),
            walk.map(found ->
                    grids
                        .lengths(grid, chore.terrain())
                        .waypoints(route, chore.haltsAlong(found), budget))
                .orElse(List.of()),
            walk.isPresent() ? reaches(chore, route.states()) : List.of());
    Function<Cell, String> names = grids.names(grid)::name;
    int[] start =
        IntStream.of(floor.index(chore.start())).filter(chore.terrain()::canStand).toArray();
    MapTrace spread =
        settings.hasCosts()
            ? MapTrace.ofCosts(
                CostField.from(chore.terrain(), start, chore.terrain().costUnit().most(), budget),
                Long::intValue,
                floor,
                names)
            : MapTrace.over(chore.terrain(), start, Limits.UNLIMITED, names, budget);
    return new MapPicture(
        floor,
        chore.terrain().mover(),
        spread,
        walk.isPresent() ? route.states() : List.of(),
        pins,
        names,
        features);
  }

  private static List<MapFeatures.Reach> reaches(Chore chore, List<Cell> cells) {
    List<MapFeatures.Reach> reaches = new ArrayList<>();
    chore
        .visitsAlong(cells)
        .forEach((step, stops) ->
            stops.forEach(stop -> reaches.add(new MapFeatures.Reach(cells.get(step), stop))));
    if (chore.ending() instanceof Ending.At end) {
      reaches.add(new MapFeatures.Reach(cells.getLast(), end.cell()));
    }
    reaches.removeIf(reach -> reach.from().equals(reach.to()));
    return reaches;
  }

  private static List<Pin> pinsOf(Chore chore, Optional<Walk> walk, List<Cell> unreachable) {
    List<Pin> pins = new ArrayList<>();

    if (chore.ending() instanceof Ending.At end) {
      pins.add(new Pin(end.cell(), Role.TARGET, "E"));
    }
    List<Cell> visits = walk.map(Walk::visits).orElse(List.of());
    Set<Cell> leftOut = new LinkedHashSet<>(chore.stops());
    visits.forEach(leftOut::remove);
    for (Cell stop : leftOut) {
      pins.add(
          unreachable.contains(stop)
              ? new Pin(stop, Role.CLOSED, "!")
              : new Pin(stop, Role.ITEM, "*"));
    }
    for (int turn = 0; turn < visits.size(); turn++) {
      pins.add(new Pin(visits.get(turn), Role.STOP, Integer.toString(turn + 1)));
    }
    pins.add(new Pin(chore.start(), Role.START, "S"));
    return pins;
  }
}
