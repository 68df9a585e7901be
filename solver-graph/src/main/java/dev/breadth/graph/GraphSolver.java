package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.Cases;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.SharedOptions;
import dev.breadth.spi.Solver;
import dev.breadth.spi.StateList;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.option.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** {@code breadth graph}: turns a request's options into a {@link Network} and its cases. */
public final class GraphSolver implements Solver {
  private static final StateList FROM =
      StateList.of("--from", "VERTEX", "A start; may be repeated.");
  private static final StateList TO = StateList.of("--to", "VERTEX", "A target; may be repeated.");
  private static final StateList AVOID =
      StateList.of("--avoid", "VERTEX", "Leave out this vertex and its edges; may be repeated.");
  private static final Option<Boolean> REVERSE =
      Option.flag("--reverse", "Follow edges backwards.");

  private static final List<Option<?>> ENDS =
      List.of(FROM.option(), FROM.fileOption(), TO.option(), TO.fileOption());

  @Override
  public String id() {
    return "graph";
  }

  @Override
  public String summary() {
    return "Fewest hops between the vertices of a graph.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "breadth graph path examples/payments.csv --directed --from ada --to gus",
        "breadth graph distances examples/payments.csv --directed --from-file examples/flagged.txt"
            + " --max-depth 3 --tree --output-format csv",
        "breadth graph count examples/payments.csv --directed --pairs examples/payment-pairs.txt"
            + " --avoid bank",
        "breadth graph diameter examples/payments.csv --undirected");
  }

  @Override
  public List<Option<?>> options() {
    List<Option<?>> options = new ArrayList<>(ENDS);
    options.addAll(List.of(AVOID.option(), AVOID.fileOption(), SharedOptions.PAIRS, REVERSE));
    return options;
  }

  @Override
  public List<Question> questions() {
    return Question.commonAnd(
        ShapeAnswers.INFO, ShapeAnswers.COMPONENTS, ShapeAnswers.DIAMETER, ShapeAnswers.BIPARTITE);
  }

  @Override
  public List<Class<?>> reads() {
    return List.of(Graph.class);
  }

  /** Usage is checked first, so that a slip does not cost the time to load a large graph. */
  @Override
  public Cases cases(Request request) {
    if (!Question.COMMON.contains(request.question())) {
      return aboutShape(request);
    }
    Optional<String> pairs = request.pairsFile();
    return pairs.isPresent() ? eachPair(request, pairs.get()) : oneSearch(request);
  }

  private static Cases aboutShape(Request request) {
    String reason = "'" + request.question().name() + "' is about the whole graph";
    request.refuse(ENDS, reason);
    request.refuse(List.of(SharedOptions.PAIRS, CommonOptions.MAX_DEPTH), reason);
    if (!request.question().equals(ShapeAnswers.DIAMETER)) {
      request.refuse(
          List.of(CommonOptions.DRAW), "'graph " + request.question().name() + "' has no picture");
    }
    VertexLookup lookup = lookup(request);
    if (List.of(ShapeAnswers.DIAMETER, ShapeAnswers.BIPARTITE).contains(request.question())) {
      lookup.requireClearNames();
    }
    Network network = network(request, lookup);
    return Cases.one(budget -> ShapeAnswers.answer(request.question(), network, budget));
  }

  private static Cases eachPair(Request request, String file) {
    request.refuse(ENDS, "--pairs gives the starts and targets");

    VertexLookup lookup = lookup(request);
    lookup.requireClearNames();
    Network network = network(request, lookup);
    return Cases.eachPrepared(
        request.read(file, Pairs.class),
        pair -> {
          int start = lookup.require(pair.from());
          int target = lookup.require(pair.to());
          return budget -> ask(request, network.between(start, target), budget);
        });
  }

  private static Answer ask(Request request, Search<Integer> search, Budget budget) {
    Answer answer = request.ask(search, budget);
    return request.wantsPicture() ? GraphPictures.add(request, answer, search) : answer;
  }

  private static Cases oneSearch(Request request) {
    boolean needsTarget = request.question().needsTarget();
    if (!FROM.isGiven(request)) {
      throw new BadInputException(
          needsTarget
              ? "give a start with --from VERTEX and a target with --to VERTEX, or many with --pairs FILE"
              : "give a start with --from VERTEX, or many with --from-file FILE");
    }
    if (needsTarget && !TO.isGiven(request)) {
      throw new BadInputException(
          "give a target with --to VERTEX, or ask for 'distances' to get the steps to every vertex");
    }
    VertexLookup lookup = lookup(request);
    lookup.requireClearNames();
    int[] starts = ends(FROM, request, lookup);
    int[] targets = ends(TO, request, lookup);
    Network network = network(request, lookup);
    return Cases.one(budget -> ask(request, network.between(starts, targets), budget));
  }

  private static VertexLookup lookup(Request request) {
    return new VertexLookup(request.read(Graph.class), request.fileName());
  }

  private static Network network(Request request, VertexLookup lookup) {
    Network network = Network.of(lookup.graph()).avoiding(vertices(AVOID, request, lookup));
    return request.get(REVERSE) ? network.reversed() : network;
  }

  /** An empty file of starts or targets is a slip, which "no route" would hide. */
  private static int[] ends(StateList list, Request request, VertexLookup lookup) {
    int[] vertices = vertices(list, request, lookup);
    if (vertices.length == 0 && list.isGiven(request)) {
      throw new BadInputException(
          list.fileOption().name()
              + " "
              + String.join(", ", request.get(list.fileOption()))
              + ": it lists no vertex; put one name on each line");
    }
    return vertices;
  }

  private static int[] vertices(StateList list, Request request, VertexLookup lookup) {
    List<Integer> found = list.resolve(request, lookup::require);
    int[] vertices = new int[found.size()];
    Arrays.setAll(vertices, found::get);
    return vertices;
  }
}
