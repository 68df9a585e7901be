package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.graph.EdgeTable;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.RowSchema;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.Cases;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Answers the common questions of one request, for any starts and targets: by hops, by cost or in
 * time order, and with rows if they are wanted.
 */
final class RouteAnswers {
  private final Request request;
  private final Network network;
  private final Graph graph;
  private final Optional<String> time;

  /** The indexes of the columns that {@code --rows} shows; empty without it. */
  private final List<Integer> shown = new ArrayList<>();

  RouteAnswers(Request request, Network network) {
    this.request = request;
    this.network = network;
    this.graph = network.graph();
    this.time = request.get(ColumnOptions.TIME);
    if (request.get(ColumnOptions.ROWS)) {
      RowSchema schema = graph.table().orElseThrow().schema();
      shown.addAll(List.of(schema.from().column(), schema.to().column()));
      shown.addAll(ColumnOptions.shown(request, schema));
      if (!request.options().has(ColumnOptions.SHOW)) {
        Collections.sort(shown);
      }
    }
    if (time.isPresent() || !shown.isEmpty()) {
      network.rowIndex(
          time); // Making it counts as loading, and a bad time then spoils the whole command.
    }
  }

  /** Tells the cases what their answers hold. */
  Cases describe(Cases cases) {
    return cases.withCosts(graph.hasCosts()).withRows(headings());
  }

  private List<String> headings() {
    return Views.map(shown, column -> graph.table().orElseThrow().schema().names().get(column));
  }

  Answer ask(int[] starts, int[] targets, Budget budget) {
    if (starts.length == 0 || (targets.length == 0 && request.question().needsTarget())) {
      return Answer.noRoute(starts.length == 0 ? NoRoute.START_BLOCKED : NoRoute.TARGET_BLOCKED);
    }
    if (time.isPresent()) {
      return Answer.of(findInTimeOrder(network.inTimeOrder(time.get(), starts, targets), budget));
    }
    Answer answer =
        graph.hasCosts()
            ? askByCost(network.cheapest(starts, targets), budget)
            : askByHops(network.between(starts, targets), budget);
    return shown.isEmpty()
        ? answer
        : new Answer(
            withRows(answer.finding()), answer.details(), answer.layout(), answer.drawing());
  }

  private Answer askByCost(CostSearch<Integer> search, Budget budget) {
    Answer answer = request.askCheapest(search, budget);
    return request.wantsPicture()
        ? GraphRules.drawn(answer, search, request.question().needsTarget())
        : answer;
  }

  private Answer askByHops(Search<Integer> search, Budget budget) {
    Answer answer = request.ask(search, budget);
    return request.wantsPicture() ? request.draw(answer, search, GraphRules::picture) : answer;
  }

  private Finding withRows(Finding finding) {
    if (finding instanceof Finding.Cheapest cheapest) {
      return new Finding.Cheapest(cheapest.cost(), (Finding.Measured) withRows(cheapest.routes()));
    }
    if (!(finding instanceof Finding.Measured measured)) {
      return finding;
    }
    List<Route<String>> routes =
        measured instanceof Finding.Path path
            ? List.of(path.route())
            : ((Finding.Paths) measured).routes().routes();
    return withRows(
        measured,
        routes.stream()
            .map(route -> network.rowsOf(Views.map(route.states(), graph.names()::find)))
            .toList());
  }

  private Finding.Measured withRows(Finding.Measured routes, List<List<Integer>> rows) {
    EdgeTable table = graph.table().orElseThrow();
    return new Finding.WithRows(
        routes,
        headings(),
        Views.map(
            rows,
            ofRoute ->
                Views.map(ofRoute, row -> Views.map(shown, column -> table.text(row, column)))));
  }

  private Finding findInTimeOrder(TimedSearch search, Budget budget) {
    if (request.question().needsTarget()) {
      return search.path(budget).fold(this::route, Finding.None::new);
    }
    if (search.isStartBlocked()) {
      return new Finding.None(NoRoute.START_BLOCKED);
    }
    if (request.get(CommonOptions.TREE)) {
      List<Costed<Visit<Integer>>> visits = search.tree(budget);
      Finding.Tree<Integer> tree =
          new Finding.Tree<>(Views.map(visits, Costed::value), graph.names()::name);
      return graph.hasCosts() ? new Finding.CostTree(tree, Views.map(visits, Costed::cost)) : tree;
    }
    Costs<Integer> distances = search.distances(budget);
    if (request.question().equals(Question.LAYERS)) {
      SortedMap<Long, Long> sizes = new TreeMap<>();
      distances.forEach((_, hops) -> sizes.merge(hops, 1L, Long::sum));
      return new Finding.Layers(List.copyOf(sizes.values()));
    }
    return graph.hasCosts()
        ? new Finding.CostList(entry ->
            distances.forEach((vertex, units) ->
                entry.accept(graph.names().name(vertex), distances.unit().toCost(units))))
        : new Finding.Depths(entry ->
            distances.forEach(
                (vertex, hops) -> entry.accept(graph.names().name(vertex), (int) hops)));
  }

  private Finding route(Costed<TimedSearch.TimedRoute> found) {
    List<Integer> rows = found.value().rows();
    if (request.question().equals(Question.STEPS)) {
      return graph.hasCosts() ? new Finding.Cost(found.cost()) : new Finding.Steps(rows.size());
    }
    Finding.Measured path =
        new Finding.Path(
            rows.size(),
            new Route<>(Views.map(found.value().vertices(), graph.names()::name), List.of()),
            /* hasLabels= */ false);
    path = shown.isEmpty() ? path : withRows(path, List.of(rows));
    return graph.hasCosts() ? new Finding.Cheapest(found.cost(), path) : path;
  }
}
