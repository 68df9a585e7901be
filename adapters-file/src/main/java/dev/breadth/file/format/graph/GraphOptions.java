package dev.breadth.file.format.graph;

import dev.breadth.domain.graph.NeighborOrder;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The options of the graph formats. */
public final class GraphOptions {
  public static final Option<Boolean> DIRECTED =
      Option.flag("--directed", "Follow each edge only as written, whatever the file says.");
  public static final Option<Boolean> UNDIRECTED =
      Option.flag("--undirected", "Follow each edge both ways, whatever the file says.");
  public static final Option<Optional<NeighborOrder>> NEIGHBOR_ORDER =
      Option.single(
              "--neighbor-order",
              "sorted|listed",
              "The order in which neighbors are tried. Default: listed in lists and adjacency"
                  + " files, else sorted.",
              Parsers.choice(NeighborOrder.class))
          .optional();
  public static final Option<Optional<String>> COLUMNS =
      Option.single(
              "--columns",
              "A,B",
              "The two ends in a CSV file: header names, or numbers from 1 if it has no header.",
              Parsers.text())
          .optional();
  public static final Option<Optional<String>> NAME_BY =
      Option.single(
              "--name-by",
              "ATTRIBUTE",
              "Name the vertices of GraphML, GML or DOT by an attribute, such as label.",
              Parsers.text())
          .optional();

  private GraphOptions() {}

  /** The options that every graph format has, and then a format's own. */
  public static List<Option<?>> with(Option<?>... own) {
    List<Option<?>> options = new ArrayList<>(List.of(DIRECTED, UNDIRECTED, NEIGHBOR_ORDER));
    Collections.addAll(options, own);
    return options;
  }
}
