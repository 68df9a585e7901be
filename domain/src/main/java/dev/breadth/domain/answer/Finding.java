package dev.breadth.domain.answer;

import dev.breadth.domain.failure.Shortage;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.RouteBoards;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/**
 * The main part of an answer. Each common question has a kind of its own, as has each way to have
 * no answer. Any other question is answered with a {@link Table}, or with {@link Facts}.
 */
public sealed interface Finding {
  default Status status() {
    return Status.SOLVED;
  }

  /** A finding about the shortest routes. */
  sealed interface Measured extends Finding {
    /** Their length. */
    long steps();
  }

  /** The fewest moves. */
  record Steps(long steps) implements Measured {}

  /** One shortest route. Its {@code steps} are its cost, which free moves do not add to. */
  record Path(long steps, Route<String> route, boolean hasLabels, RouteBoards boards)
      implements Measured {
    public Path(long steps, Route<String> route, boolean hasLabels) {
      this(steps, route, hasLabels, RouteBoards.NONE);
    }
  }

  /** The first shortest routes, and the boards of each. */
  record Paths(long steps, Routes<String> routes, boolean hasLabels, List<RouteBoards> boards)
      implements Measured {
    public Paths(long steps, Routes<String> routes, boolean hasLabels) {
      this(steps, routes, hasLabels, Collections.nCopies(routes.routes().size(), RouteBoards.NONE));
    }
  }

  /** The number of shortest routes. */
  record Count(long steps, BigInteger count) implements Measured {}

  /**
   * A path or paths, with the row of the input that each move used.
   *
   * @param rows for each route and each of its moves, a text for each column
   */
  record WithRows(Measured routes, List<String> columns, List<List<List<String>>> rows)
      implements Measured {
    @Override
    public long steps() {
      return routes.steps();
    }
  }

  /**
   * A part of a graph. An output for graphs writes both tables, one for tables writes the edges,
   * and any other only the {@code edges}' fields.
   *
   * @param vertices its first column is the name
   * @param edges its first two columns are the names of the ends, and the next two repeat what
   *     {@code vertices} says of those
   */
  record Subgraph(Table vertices, Table edges, boolean isDirected) implements Finding {}

  /** The least cost. */
  record Cost(BigDecimal cost) implements Finding {}

  /**
   * A path, paths or a count, about the routes that have this least cost. Their steps count their
   * moves.
   */
  record Cheapest(BigDecimal cost, Measured routes) implements Finding {}

  /**
   * Each state's name with its least cost, cheapest first, given to a visitor since there may be
   * millions.
   */
  record CostList(Consumer<BiConsumer<String, BigDecimal>> entries) implements Finding {}

  /** A search tree, with the least cost of each of its visits. */
  record CostTree(Tree<?> tree, List<BigDecimal> costs) implements Finding {}

  /** States in the order visited. */
  record Order(List<String> states) implements Finding {}

  /** The number of states at each depth. */
  record Layers(List<Long> sizes) implements Finding {}

  /** Each state's name with its depth, given to a visitor since there may be millions. */
  record Depths(Consumer<ObjIntConsumer<String>> entries) implements Finding {}

  /**
   * Each state's place in the search tree. Naming is left to the reader, who may not need every
   * name.
   */
  record Tree<S>(List<Visit<S>> visits, Function<S, String> names) implements Finding {
    /** The states and their depths alone. */
    public Depths depths() {
      return new Depths(entry ->
          visits.forEach(visit -> entry.accept(names.apply(visit.state()), visit.depth())));
    }

    /**
     * Gives each visit by names. Neighbors in the order mostly share their start and their previous
     * state.
     */
    public void forEachNamed(Consumer<Visit<String>> action) {
      Function<S, String> startNames = new LastAnswer<>(names);
      Function<S, String> previousNames = new LastAnswer<>(names);
      for (Visit<S> visit : visits) {
        action.accept(
            new Visit<>(
                names.apply(visit.state()),
                visit.depth(),
                startNames.apply(visit.start()),
                visit.previous().map(previousNames)));
      }
    }
  }

  /**
   * Rows with typed columns: the form in which every output gets every finding. An output calls
   * just one of the three functions, and only once, so rows may be computed as they are written.
   * That happens after the case has ended, so whatever they throw ends the whole command.
   *
   * @param rows gives the rows, for CSV and its kin
   * @param fields gives the same as members of the result's object, for JSON
   * @param text gives lines for people, each as a row whose cells are printed with nothing between
   *     them. Without it, the rows are printed with tabs between their cells
   */
  record Table(
      List<Column> columns,
      Consumer<CellWriter> rows,
      Consumer<FieldWriter> fields,
      Optional<Consumer<CellWriter>> text)
      implements Finding {
    public Table(List<Column> columns, Consumer<CellWriter> rows, Consumer<FieldWriter> fields) {
      this(columns, rows, fields, Optional.empty());
    }

    public Table withText(Consumer<CellWriter> lines) {
      return new Table(columns, rows, fields, Optional.of(lines));
    }
  }

  /** The answer to a solver's own question, which lies wholly in the answer's details. */
  record Facts() implements Finding {}

  /** The proof that there is no route. */
  record None(NoRoute reason) implements Finding {
    @Override
    public Status status() {
      return Status.NO_ROUTE;
    }
  }

  /**
   * No answer, and why.
   *
   * @param shortage what ran out, if the status is {@code LIMIT}
   */
  record Failure(Status status, String message, Optional<Shortage> shortage) implements Finding {
    public Failure(Status status, String message) {
      this(status, message, Optional.empty());
    }
  }
}
