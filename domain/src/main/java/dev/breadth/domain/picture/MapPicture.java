package dev.breadth.domain.picture;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.route.Views;
import java.util.List;
import java.util.function.Function;

/**
 * A map, colored by depth or cost.
 *
 * @param route empty if there is none
 * @param pins later ones lie on top
 * @param names a cell as the user spells it
 */
public record MapPicture(
    Floor floor,
    Mover mover,
    MapTrace spread,
    List<Cell> route,
    List<Pin> pins,
    Function<Cell, String> names,
    MapFeatures features)
    implements Picture {
  public MapPicture(
      Floor floor,
      Mover mover,
      MapTrace spread,
      List<Cell> route,
      List<Pin> pins,
      Function<Cell, String> names) {
    this(floor, mover, spread, route, pins, names, MapFeatures.NONE);
  }

  /** Why a cell has a pin. */
  public enum Role {
    START,
    TARGET,
    /** A stop on a walk. */
    STOP,
    /** A cell that is closed, or a stop that was left out. */
    CLOSED,
    /** Something that lies there, such as a key. */
    ITEM,
    /** A stair or a portal. */
    PASSAGE
  }

  /** A short text on a cell. */
  public record Pin(Cell cell, Role role, String text) {
    public static List<Pin> onEach(List<Cell> cells, Role role, String text) {
      return Views.map(cells, cell -> new Pin(cell, role, text));
    }
  }

  @Override
  public Trace trace() {
    return spread.trace();
  }

  @Override
  public List<String> routeNames() {
    return Views.map(route, names);
  }
}
