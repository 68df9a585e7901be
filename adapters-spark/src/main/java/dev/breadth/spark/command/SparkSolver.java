package dev.breadth.spark.command;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import dev.breadth.file.input.FileAccess;
import dev.breadth.spark.graph.DistributedGraph;
import dev.breadth.spark.input.TableReading;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.SharedOptions;
import dev.breadth.spi.Solver;
import dev.breadth.spi.StateList;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Stands in for the graph solver, and answers on Spark.
 *
 * @param local the solver that it stands in for
 * @param words those of the command, which the executors parse again
 */
record SparkSolver(
    Solver local,
    Supplier<JavaSparkContext> spark,
    List<String> words,
    Optional<DepthFolder> folder,
    FileAccess files)
    implements Solver {
  private static final StateList FROM = StateList.of("--from", "VERTEX", "");
  private static final StateList TO = StateList.of("--to", "VERTEX", "");
  private static final StateList AVOID = StateList.of("--avoid", "VERTEX", "");
  private static final Option<Boolean> REVERSE = Option.flag("--reverse", "");

  @Override
  public String id() {
    return local.id();
  }

  @Override
  public String summary() {
    return local.summary();
  }

  @Override
  public Cases cases(Request request) {
    requireFit(request);
    Map<StateList, List<StateList.Given>> given = new HashMap<>();
    for (StateList list : List.of(AVOID, FROM, TO)) {
      given.put(
          list, list.equals(AVOID) ? list.values(request) : list.someValues(request, "vertex"));
    }
    return Cases.one(budget -> {
      try {
        return answer(request, list -> given.getOrDefault(list, List.of()), budget);
      } catch (Exception
          | Error thrown) { // Spark throws its checked exception without declaring it.
        throw SparkFailures.of(thrown);
      }
    });
  }

  /** The local solver refuses options that do not fit before it reads, so it is run up to there. */
  private void requireFit(Request request) {
    class Reached extends RuntimeException {}
    Inputs none =
        new Inputs() {
          @Override
          public <M> M read(String file, Class<M> model, Options options) {
            throw new Reached();
          }

          @Override
          public Class<?> bestModel(String file, List<Class<?>> models, Options options) {
            throw new Reached();
          }
        };
    try {
      local.cases(
          new Request(
              request.question(),
              request.options().with(SharedOptions.SPARK, List.of()),
              request.file(),
              none));
    } catch (Reached fit) {
      // It found nothing to refuse.
    }
  }

  private Answer answer(
      Request request, Function<StateList, List<StateList.Given>> given, Budget budget) {
    JavaSparkContext context = spark.get();
    TableReading table = new TableReading(context, words, files::note);
    table.addresses().stream()
        .filter(address -> address.startsWith("file:"))
        .forEach(address -> files.requireNotAnOutput(address.substring("file:".length())));
    folder.ifPresent(output -> output.requireReplaceable(context, table.addresses()));
    DistributedGraph read = table.read();
    ToLongFunction<String> lookUp =
        read.lookUp(
            Stream.of(AVOID, FROM, TO)
                .flatMap(list -> given.apply(list).stream())
                .map(StateList.Given::text)
                .toList(),
            request.fileName());
    Function<StateList, long[]> ids =
        list ->
            given.apply(list).stream()
                .mapToLong(name -> name.resolve(lookUp::applyAsLong))
                .toArray();
    DistributedGraph graph =
        (request.get(REVERSE) ? read.reversed() : read).avoiding(ids.apply(AVOID));
    return switch (request.question().name()) {
      case "info" -> info(graph);
      case "components" -> components(graph.componentSizes());
      default ->
          search(
              request.question(),
              graph,
              graph.open(ids.apply(FROM)),
              graph.open(ids.apply(TO)),
              budget);
    };
  }

  private static Answer info(DistributedGraph graph) {
    DistributedGraph.Size size = graph.size();
    return Answer.facts(
        Field.of("vertices", size.vertices()),
        Field.of("edges", size.edges()),
        Field.of("directed", graph.isDirected()));
  }

  /** The list of sizes is a view, since there may be a billion components, but only few sizes. */
  private static Answer components(NavigableMap<Long, Long> counts) {
    NavigableMap<Long, Long> byFirstPlace = new TreeMap<>();
    long total = 0;
    for (Map.Entry<Long, Long> size : counts.descendingMap().entrySet()) {
      byFirstPlace.put(total, size.getKey());
      total += size.getValue();
    }
    if (total > Integer.MAX_VALUE) {
      throw new LimitException("there are " + total + " components, which is too many to list");
    }
    List<Long> sizes =
        Views.of(
            (int) total, place -> requireNonNull(byFirstPlace.floorEntry((long) place)).getValue());
    return Answer.facts(Field.of("components", total), new Field("sizes", Value.ofNumbers(sizes)));
  }

  private Answer search(
      Question question, DistributedGraph graph, long[] starts, long[] targets, Budget budget) {
    if (starts.length == 0) {
      return Answer.noRoute(NoRoute.START_BLOCKED);
    }
    if (question.needsTarget() && targets.length == 0) {
      return Answer.noRoute(NoRoute.TARGET_BLOCKED);
    }
    long maxDepth = budget.maxDepth();
    Optional<Finding> found =
        switch (question.name()) {
          case "steps" -> graph.steps(starts, targets, maxDepth).map(Finding.Steps::new);
          case "path" ->
              graph
                  .path(starts, targets, maxDepth)
                  .map(states ->
                      new Finding.Path(
                          states.size() - 1L,
                          new Route<>(states, List.of()),
                          /* hasLabels= */ false));
          case "layers" -> Optional.of(new Finding.Layers(graph.layers(starts, maxDepth)));
          case "distances" ->
              Optional.of(
                  distances(
                      graph
                          .depths(SparkSession.builder().getOrCreate(), starts, maxDepth)
                          .orderBy("depth", "id")
                          .drop("id")));
          default -> throw new FaultException("it was asked for " + question.name());
        };
    return found.map(Answer::of).orElse(Answer.noRoute(NoRoute.after(budget)));
  }

  /** The driver holds one partition of the rows at a time. */
  private Finding distances(Dataset<Row> depths) {
    if (folder.isPresent()) {
      folder.get().write(depths);
      return new Finding.Facts();
    }
    Iterator<Row> rows = depths.toLocalIterator();
    return new Finding.Depths(
        entry -> rows.forEachRemaining(row -> entry.accept(row.getString(0), row.getInt(1))));
  }
}
