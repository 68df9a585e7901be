package dev.breadth.cleaner;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.picture.MapPicture;
import dev.breadth.domain.picture.MapPicture.Pin;
import dev.breadth.domain.picture.MapPicture.Role;
import dev.breadth.domain.picture.MapTrace;
import dev.breadth.domain.picture.Picture;
import dev.breadth.spi.grid.CellNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Describes a chore's picture: the walk and its stops, over each cell's depth from the start. */
final class WalkPicture {
  private WalkPicture() {}

  /**
   * It takes the room's {@code floor}, as a large mover's terrain has only where that can stand.
   */
  static Picture of(
      Chore chore, Optional<Walk> walk, List<Cell> unreachable, Floor floor, CellNames names) {
    Terrain terrain = chore.terrain();
    List<Pin> pins = new ArrayList<>();
    if (terrain.mover().size() == 1) {
      Arrays.stream(terrain.closed())
          .forEach(avoided -> pins.add(new Pin(floor.cell(avoided), Role.CLOSED, "x")));
    }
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
    // As for the walk, no budget applies, so that Ctrl-C leaves a picture of the best one too.
    int[] start = {floor.index(chore.start())};
    MapTrace spread =
        MapTrace.over(terrain, start, Limits.UNLIMITED, names::name, Budget.unlimited());
    List<Cell> route = walk.map(found -> found.route().states()).orElse(List.of());
    return new MapPicture(floor, terrain.mover(), spread, route, pins, names::name);
  }
}
