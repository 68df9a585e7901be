package dev.breadth.engine;

import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.grid.Grid;
import dev.breadth.spi.Solver;
import dev.breadth.spi.grid.GridOptions;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Rooms;
import dev.breadth.spi.option.Option;
import java.util.List;
import java.util.Map;

/**
 * The built-in names that a jar may not take: those that plugin API 1 began with. Any other
 * built-in name gives way to a jar's, since the jar may be the older of the two.
 *
 * <p>Never add to these lists. That would reject jars that work today.
 */
public final class ReservedNames {
  private static final String OF_ALL_SOLVERS =
      "--input-format --tree --limit --max-depth --timeout --max-states --threads --stats --draw"
          + " --output --output-format --json --plugins --verbose --help --version";
  private static final String OF_GRIDS =
      "--wall --coords --avoid --avoid-file --moves --corners --size";
  private static final String ENDS = "--from --from-file --to --to-file";

  /** Each solver's options, by its id. */
  private static final Map<String, String> OF_SOLVERS =
      Map.of(
          "graph", ENDS + " --avoid --avoid-file --pairs --reverse",
          "grid", ENDS + " " + OF_GRIDS + " --pairs --wrap --break --keys --straightest --closest",
          "cleaner", OF_GRIDS + " --from --visit --visit-file --end --skip-unreachable",
          "line", ENDS + " --moves --free --min --max");

  /** The formats of each model, and their options. */
  private static final Map<Class<?>, String> OF_FORMATS =
      Map.of(
          Graph.class,
          "edges csv lists tuples matrix adjacency contest mtx dimacs metis graphml gml dot"
              + " --directed --undirected --neighbor-order --columns --name-by",
          Grid.class,
          "text movingai image ros --unknown",
          Rooms.class,
          "contest",
          Pairs.class,
          "pairs csv scen");

  private ReservedNames() {}

  /** Whether this built-in solver's id is reserved. */
  public static boolean has(Solver builtIn) {
    return OF_SOLVERS.containsKey(builtIn.id());
  }

  /** Whether this built-in format's name is reserved. */
  public static boolean has(InputFormat<?> builtIn) {
    return lists(OF_FORMATS.getOrDefault(builtIn.model(), ""), builtIn.name());
  }

  /** Whether the option's name is reserved for a built-in solver. */
  public static boolean has(Solver builtIn, Option<?> option) {
    return lists(OF_SOLVERS.getOrDefault(builtIn.id(), ""), option.name());
  }

  /** Whether the option's name is reserved for the built-in formats of this one's model. */
  public static boolean has(InputFormat<?> builtIn, Option<?> option) {
    return lists(OF_FORMATS.getOrDefault(builtIn.model(), ""), option.name());
  }

  /** Whether the option's name is reserved for all solvers. */
  public static boolean hasForAll(Option<?> option) {
    return lists(OF_ALL_SOLVERS, option.name());
  }

  /**
   * Whether this is a later member of {@link GridOptions#ALL}. A jar that lists those gets such an
   * option without having chosen it.
   */
  public static boolean isLaterGridOption(Option<?> option) {
    return GridOptions.ALL.contains(option) && !lists(OF_GRIDS, option.name());
  }

  /** The options that a jar's solver has chosen to list. */
  public static List<Option<?>> chosen(List<Option<?>> listed) {
    return listed.stream().filter(option -> !isLaterGridOption(option)).toList();
  }

  private static boolean lists(String names, String name) {
    return List.of(names.split(" ", -1)).contains(name);
  }
}
