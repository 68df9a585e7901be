package dev.breadth.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Condition;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.RowSchema;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.ImpliedOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The options that go by the other columns of a table of edges, and the graph that they call for.
 */
final class ColumnOptions {
  static final Option<List<Condition>> WHERE =
      Option.repeated(
          "--where",
          "TEST",
          "Follow only the rows that pass a test such as 'amount>=1000'; may be repeated.",
          Condition::parse);
  static final Option<Optional<String>> TIME =
      Option.single(
              "--time",
              "COLUMN",
              "Follow rows only in the order of this column's times.",
              Parsers.text())
          .optional();
  static final Option<Boolean> ROWS =
      Option.flag("--rows", "Show the row that each move of a path used.");
  static final Option<List<String>> SHOW =
      Option.repeated(
          "--show",
          "COLUMN",
          "A column for --rows and subgraph to show; may be repeated. Default: all.",
          Parsers.text());
  static final List<Option<?>> ALL = List.of(WHERE, TIME, ROWS, SHOW);

  private static final List<Question> IN_TIME_ORDER =
      List.of(
          Question.STEPS,
          Question.PATH,
          Question.LAYERS,
          Question.DISTANCES,
          SubgraphQuestion.QUESTION);

  /**
   * The lines of a batch mostly share their filter with the line before. Keeping more could fill
   * the heap.
   */
  private static final class LatestFilter {
    private List<Condition> conditions = List.of();
    private @Nullable Graph filtered;

    synchronized Graph apply(Graph whole, List<Condition> wanted) {
      if (filtered == null || !conditions.equals(wanted)) {
        filtered = null;
        conditions = wanted;
        filtered = whole.where(wanted.toArray(new Condition[0]));
      }
      return filtered;
    }
  }

  private ColumnOptions() {}

  /** Reads the graph with just the columns that the request needs, and filters it. */
  static Graph read(Request request) {
    requireFit(request);
    List<Condition> conditions = request.get(WHERE);
    List<String> needed = new ArrayList<>(Views.map(conditions, Condition::column));
    request.get(TIME).ifPresent(needed::add);
    if (request.get(ROWS)
        || request.options().has(SHOW)
        || (isSubgraph(request) && request.get(ImpliedOptions.WRITES_ROWS))) {
      needed.addAll(request.options().has(SHOW) ? request.get(SHOW) : List.of(RowSchema.ALL));
    }
    Graph graph =
        new Request(
                request.question(),
                request.options().with(ImpliedOptions.KEPT_COLUMNS, needed),
                request.file(),
                request.inputs())
            .read(Graph.class);
    if (graph.table().isEmpty()) {
      request.refuse(
          ALL.stream().filter(_ -> !needed.isEmpty()).toList(),
          "the format of " + request.fileName() + " gives no rows or columns");
      return graph;
    }
    for (String column : needed) {
      requireColumn(request, graph.table().get().schema(), column);
    }
    return conditions.isEmpty()
        ? graph
        : graph
            .derived(LatestFilter.class, LatestFilter.class, LatestFilter::new)
            .apply(graph, conditions);
  }

  private static void requireColumn(Request request, RowSchema schema, String column) {
    try {
      if (!column.equals(RowSchema.ALL)) {
        schema.indexOf(column);
      }
    } catch (BadInputException unknown) {
      throw new BadInputException(request.fileName() + ": " + unknown.getMessage(), unknown);
    }
  }

  private static boolean isSubgraph(Request request) {
    return request.question().equals(SubgraphQuestion.QUESTION);
  }

  private static void requireFit(Request request) {
    if (!IN_TIME_ORDER.contains(request.question())) {
      request.refuse(
          List.of(TIME), "only steps, path, layers, distances and subgraph follow time order");
    }
    if (request.options().has(TIME)) {
      request.refuse(List.of(CommonOptions.DRAW), "a search in time order has no picture");
    }
    if (!List.of(Question.PATH, Question.PATHS).contains(request.question())) {
      request.refuse(List.of(ROWS), "only path and paths show rows");
    }
    if (!request.get(ROWS) && !isSubgraph(request)) {
      request.refuse(List.of(SHOW), "only --rows and subgraph show columns");
    }
  }

  /**
   * The indexes of the columns to show, other than the ends. A table that a batch shares may have
   * kept more.
   */
  static List<Integer> shown(Request request, RowSchema schema) {
    IntStream columns =
        request.options().has(SHOW)
            ? request.get(SHOW).stream().mapToInt(schema::indexOf).distinct()
            : IntStream.range(0, schema.columns().size());
    return columns
        .filter(column -> column != schema.from().column() && column != schema.to().column())
        .boxed()
        .toList();
  }
}
