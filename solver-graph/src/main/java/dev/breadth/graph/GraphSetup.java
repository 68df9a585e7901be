package dev.breadth.graph;

import dev.breadth.domain.answer.Value;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Request;
import dev.breadth.spi.SharedOptions;
import dev.breadth.spi.StateList;
import dev.breadth.spi.option.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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
  static final List<Option<?>> ENDS =
      List.of(FROM.option(), FROM.fileOption(), TO.option(), TO.fileOption());

  private final Request request;
  private final Graph graph;
  private final VertexLookup lookup;

  GraphSetup(Request request) {
    this.request = request;
    this.graph = request.read(Graph.class);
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
    options.addAll(List.of(AVOID.option(), AVOID.fileOption(), SharedOptions.PAIRS, REVERSE));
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

  static void refusePicture(Request request) {
    request.refuse(
        List.of(CommonOptions.DRAW), "'graph " + request.question().name() + "' has no picture");
  }

  Network network() {
    Network network = Network.of(graph).avoiding(vertices(AVOID));
    return request.get(REVERSE) ? network.reversed() : network;
  }

  int vertex(String name) {
    return lookup.require(name);
  }

  /** An empty file of starts or targets is a slip, which "no route" would hide. */
  int[] ends(StateList list) {
    int[] vertices = vertices(list);
    if (vertices.length == 0 && list.isGiven(request)) {
      throw new BadInputException(
          list.fileOption().name()
              + " "
              + String.join(", ", request.get(list.fileOption()))
              + ": it lists no vertex; put one name on each line");
    }
    return vertices;
  }

  private int[] vertices(StateList list) {
    List<Integer> found = list.resolve(request, lookup::require);
    int[] vertices = new int[found.size()];
    Arrays.setAll(vertices, found::get);
    return vertices;
  }

  Value names(List<Integer> vertices) {
    return Value.ofTexts(Views.map(vertices, graph.names()::name));
  }
}
