package dev.breadth.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.SharedOptions;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.option.Option;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** {@code breadth graph}: turns a request's options into a {@link Network} and its cases. */
public final class GraphSolver implements Solver {
  /** The solver's own questions, in the order of the help, and what answers each. */
  private static Map<Question, Function<Request, Cases>> ownQuestions() {
    Map<Question, Function<Request, Cases>> own = new LinkedHashMap<>();
    own.put(SubgraphQuestion.QUESTION, SubgraphQuestion::cases);
    own.put(TableQuestion.QUESTION, TableQuestion::cases);
    own.put(CentralityQuestion.QUESTION, CentralityQuestion::cases);
    own.put(HopsQuestion.QUESTION, HopsQuestion::cases);
    own.put(CycleQuestion.QUESTION, CycleQuestion::cases);
    own.put(SortQuestion.QUESTION, SortQuestion::cases);
    own.put(InfoQuestion.QUESTION, InfoQuestion::cases);
    own.put(ComponentsQuestion.QUESTION, ComponentsQuestion::cases);
    own.put(DiameterQuestion.QUESTION, DiameterQuestion::cases);
    own.put(BipartiteQuestion.QUESTION, BipartiteQuestion::cases);
    return own;
  }

  @Override
  public String id() {
    return "graph";
  }

  @Override
  public String summary() {
    return "Fewest hops, or least cost, between the vertices of a graph.";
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
    return GraphSetup.options();
  }

  @Override
  public List<Question> questions() {
    return Question.commonAnd(ownQuestions().keySet().toArray(new Question[0]));
  }

  @Override
  public List<Class<?>> reads() {
    return List.of(Graph.class);
  }

  @Override
  public boolean readsSeveralFiles() {
    return true;
  }

  @Override
  public Cases cases(Request request) {
    request.refuse(List.of(SharedOptions.SPARK), "a line of a batch cannot go to Spark");
    if (!request.question().equals(CentralityQuestion.QUESTION)) {
      request.refuse(CentralityQuestion.OPTIONS, "it goes with centrality");
    }
    if (!request.question().equals(ComponentsQuestion.QUESTION)) {
      request.refuse(ComponentsQuestion.OPTIONS, "it goes with components");
    }
    return ownQuestions()
        .getOrDefault(request.question(), GraphSolver::commonQuestion)
        .apply(request);
  }

  private static Cases commonQuestion(Request request) {
    Optional<String> pairs = request.pairsFile();
    return pairs.isPresent() ? eachPair(request, pairs.get()) : oneSearch(request);
  }

  private static Cases eachPair(Request request, String file) {
    request.refuse(GraphSetup.ENDS, "--pairs gives the starts and targets");

    GraphSetup setup = GraphSetup.withClearNames(request);
    RouteAnswers answers = new RouteAnswers(request, setup.network());
    return answers.describe(
        Cases.eachPrepared(request.read(file, Pairs.class), pair -> setup.between(pair, answers)));
  }

  private static Cases oneSearch(Request request) {
    GraphSetup.requireStart(request);
    if (request.question().needsTarget() && !GraphSetup.TO.isGiven(request)) {
      throw new BadInputException(
          "give a target with --to VERTEX, or ask for 'distances' to get the steps to every vertex");
    }
    GraphSetup setup = GraphSetup.withClearNames(request);
    int[] starts = setup.ends(GraphSetup.FROM);
    int[] targets = setup.ends(GraphSetup.TO);
    RouteAnswers answers = new RouteAnswers(request, setup.network());
    return answers.describe(setup.one(budget -> answers.ask(starts, targets, budget)));
  }
}
