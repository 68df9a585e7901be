package dev.breadth.graph;

import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.route.Views;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.spi.Case;
import dev.breadth.spi.Cases;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Request;
import dev.breadth.spi.SharedOptions;
import dev.breadth.spi.StateList;
import dev.breadth.spi.input.Pair;
import dev.breadth.spi.option.Option;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The graph solver's options, and the network and vertices that they name in one request. Making
 * one loads the graph, so refuse unfit options first: a slip should not cost the time to load.
 */
final class GraphSetup {
  static final StateList FROM = StateList.of("--from", "VERTEX", "A start; may be repeated.");
  static final StateList TO = StateList.of("--to", "VERTEX", "A target; may be repeated.");
  private static final StateList AVOID =
      StateList.of("--avoid", "VERTEX", "Leave out this vertex and its edges; may be repeated.");
  private static final Option<Boolean> REVERSE =
      Option.flag("--reverse", "Follow edges backwards.");
  private static final Option<Boolean> SKIP_UNKNOWN =
      Option.flag(
          "--skip-unknown",
          "Leave out, and list, the starts, targets and avoided names that are not in the graph.");
  static final List<Option<?>> ENDS =
      List.of(FROM.option(), FROM.fileOption(), TO.option(), TO.fileOption());

  private final Request request;
  private final Graph graph;
  private final VertexLookup lookup;

  /** The names that were left out so far. */
  private final Set<String> unknown = new LinkedHashSet<>();

  GraphSetup(Request request) {
    this.request = request;
    this.graph = ColumnOptions.read(request);
    this.lookup = new VertexLookup(graph, request.fileName());
    if (graph.hasCosts()) {
      request.requireFitForCosts();
    } else {
      request.refuse(
          List.of(CommonOptions.MAX_COST), "without --cost NAME the edges have no costs");
    }
  }

  static List<Option<?>> options() {
    List<Option<?>> options = new ArrayList<>(ENDS);
    options.addAll(
        List.of(AVOID.option(), AVOID.fileOption(), SKIP_UNKNOWN, SharedOptions.PAIRS, REVERSE));
    options.addAll(ColumnOptions.ALL);
    options.addAll(CentralityQuestion.OPTIONS);
    options.addAll(ComponentsQuestion.OPTIONS);
    options.add(SharedOptions.SPARK);
    return options;
  }

  /** For a question that takes or gives the names of vertices. */
  static GraphSetup withClearNames(Request request) {
    GraphSetup setup = new GraphSetup(request);
    setup.lookup.requireClearNames();
    return setup;
  }

  /** Refuses starts, targets and depth limits, for a question about the whole graph. */
  static void refuseEnds(Request request) {
    String reason = "'" + request.question().name() + "' is about the whole graph";
    request.refuse(ENDS, reason);
    request.refuse(
        List.of(SharedOptions.PAIRS, CommonOptions.MAX_DEPTH, CommonOptions.MAX_COST), reason);
  }

  /** Refuses targets, for a question that has only starts. */
  static void refuseTargets(Request request) {
    request.refuse(
        List.of(TO.option(), TO.fileOption(), SharedOptions.PAIRS),
        "'" + request.question().name() + "' has only starts");
  }

  static void refusePicture(Request request) {
    request.refuse(
        List.of(CommonOptions.DRAW), "'graph " + request.question().name() + "' has no picture");
  }

  static void requireStart(Request request) {
    if (!FROM.isGiven(request)) {
      throw new BadInputException(
          request.question().needsTarget()
              ? "give a start with --from VERTEX and a target with --to VERTEX, or many with --pairs FILE"
              : "give a start with --from VERTEX, or many with --from-file FILE");
    }
  }

  Network network() {
    Network network = Network.of(graph).avoiding(vertices(AVOID.values(request), unknown));
    if (!request.options().has(ColumnOptions.TIME)) {
      graph.out(); // The graph of a table is built on first use, which is to count as loading.
    }
    return request.get(REVERSE) ? network.reversed() : network;
  }

  int[] ends(StateList list) {
    return vertices(list.someValues(request, "vertex"), unknown);
  }

  /** The starts, or all vertices if none is given. */
  int[] startsOrAll(Network network) {
    return FROM.isGiven(request) ? ends(FROM) : network.vertices();
  }

  private int[] vertices(List<StateList.Given> names, Set<String> skipped) {
    IntList found = new IntList();
    for (StateList.Given name : names) {
      for (int vertex : name.resolve(text -> vertex(text, skipped))) {
        found.add(vertex);
      }
    }
    return found.toArray();
  }

  /** The vertex with this name, or none if it is unknown and may be skipped. */
  private int[] vertex(String name, Set<String> skipped) {
    if (request.options().has(SKIP_UNKNOWN) && graph.names().find(name) < 0) {
      skipped.add(name);
      return new int[0];
    }
    return new int[] {lookup.require(name)};
  }

  /** The one case of a request. Call it once all names have been looked up. */
  Cases one(Case only) {
    return Cases.one(listing(unknown, only));
  }

  /** The case of one pair. */
  Case between(Pair pair, RouteAnswers answers) {
    Set<String> skipped =
        request.options().has(SKIP_UNKNOWN) ? new LinkedHashSet<>(unknown) : unknown;
    int[] start = vertex(pair.from(), skipped);
    int[] target = vertex(pair.to(), skipped);
    return listing(skipped, budget -> answers.ask(start, target, budget));
  }

  private Case listing(Set<String> skipped, Case plain) {
    return request.options().has(SKIP_UNKNOWN)
        ? budget ->
            plain.answer(budget).with(new Field("unknown", Value.ofTexts(List.copyOf(skipped))))
        : plain;
  }

  Value names(List<Integer> vertices) {
    return Value.ofTexts(nameList(vertices));
  }

  List<String> nameList(List<Integer> vertices) {
    return Views.map(vertices, graph.names()::name);
  }
}
