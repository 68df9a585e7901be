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

  public static final Option<Optional<String>> NAME_BY =
      Option.single(
              "--name-by",
              "ATTRIBUTE",
              "Name the vertices of a format such as GraphML by an attribute such as label, or by id.",
              Parsers.text())
          .optional();

  public static final Option<Optional<Missing>> MISSING =
      Option.single(
              "--missing",
              "skip|name",
              "For an end that is empty, NA, NaN, NULL or the like: drop the edge, or take the word for a name.",
              Parsers.choice(Missing.class))
          .optional();
  public static final Option<Optional<Numbers>> NUMBERS =
      Option.single(
              "--numbers",
              "value|text",
              "Whether names such as 2.0 and 1e+05 stand for 2 and 100000, or are text like any other.",
              Parsers.choice(Numbers.class))
          .optional();

  public static final Option<Optional<String>> COST =
      Option.single(
              "--cost",
              "NAME",
              "The column or attribute with each edge's cost; weight is also a format's own place for one.",
              Parsers.text())
          .optional();

  /** What becomes of an end that looks like a missing value. */
  public enum Missing {
    SKIP,
    NAME
  }

  /** How names that spell a whole number with a point or an exponent are read. */
  public enum Numbers {
    VALUE,
    TEXT
  }

  private GraphOptions() {}

  /** The options that every graph format has, and then a format's own. */
  public static List<Option<?>> with(Option<?>... own) {
    List<Option<?>> options =
        new ArrayList<>(List.of(DIRECTED, UNDIRECTED, NEIGHBOR_ORDER, MISSING, NUMBERS, COST));
    Collections.addAll(options, own);
    return options;
  }
}
