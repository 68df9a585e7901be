package dev.breadth.grid;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.route.Views;
import dev.breadth.kernel.table.TableFinding;
import dev.breadth.spi.Cases;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.SharedOptions;
import dev.breadth.spi.Solver;
import dev.breadth.spi.grid.GridOptions;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** {@code breadth grid}. */
public final class GridSolver implements Solver {
  private static final Question TABLE =
      new Question("table", "The distance from every start to every target.", false);
  private static final Question INFO =
      new Question("info", "The rows, columns and open cells.", false);
  private static final Question COMPONENTS =
      new Question("components", "The connected regions and their sizes.", false);

  /** The solver's own questions, in the order of the help, and what answers each. */
  private static Map<Question, Function<Request, Cases>> ownQuestions() {
    Map<Question, Function<Request, Cases>> own = new LinkedHashMap<>();
    own.put(TABLE, GridSolver::table);
    own.put(INFO, GridSolver::info);
    own.put(COMPONENTS, GridSolver::components);
    return own;
  }

  @Override
  public String id() {
    return "grid";
  }

  @Override
  public String summary() {
    return "Fewest moves or least cost on a map: text, Moving AI, image or ROS.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "breadth grid path examples/dungeon.txt",
        "breadth grid path examples/dungeon.txt --moves 8 --straightest",
        "breadth grid distances examples/dungeon.txt --from 0,0 --max-depth 6",
        "breadth grid path examples/swamp.txt --cost w=5 --moves 8 --diagonal sqrt2",
        "breadth grid examples/vault.txt --keys ab");
  }

  @Override
  public List<Option<?>> options() {
    return OwnOptions.all();
  }

  @Override
  public List<Question> questions() {
    return Question.commonAnd(ownQuestions().keySet().toArray(new Question[0]));
  }

  @Override
  public List<Class<?>> reads() {
    return List.of(Grid.class);
  }

  @Override
  public List<String> stateColumns(Options options) {
    return GridOptions.stateColumns(options);
  }

  @Override
  public Cases cases(Request request) {
    Question question = request.question();
    if (!question.needsTarget() && !question.equals(TABLE)) {
      request.refuse(
          List.of(OwnOptions.STRAIGHTEST, GridOptions.BESIDE, GridOptions.SMOOTH),
          "'" + question.name() + "' has no route to a target");
    }
    return ownQuestions().getOrDefault(question, GridSolver::commonQuestion).apply(request);
  }

  private static Cases commonQuestion(Request request) {
    Optional<String> pairs = request.pairsFile();
    return pairs.isPresent() ? eachPair(request, pairs.get()) : oneSearch(request);
  }

  private static void refusePairsAndDepth(Request request) {
    request.refuse(
        List.of(SharedOptions.PAIRS, CommonOptions.MAX_DEPTH, CommonOptions.MAX_COST),
        "'" + request.question().name() + "' is about the whole map");
  }

  private static Cases table(Request request) {
    request.refuse(List.of(SharedOptions.PAIRS), "'table' pairs every start with every target");
    request.refuse(
        List.of(OwnOptions.STRAIGHTEST, OwnOptions.CLOSEST, GridOptions.SMOOTH, CommonOptions.DRAW),
        "'table' has distances, and no routes");
    GridSetup setup = new GridSetup(request);
    List<Cell> starts = setup.starts();
    List<Cell> targets = setup.hasTargets() ? setup.targets(/* areNeeded= */ true) : starts;
    return Cases.one(budget -> {
      Answer answer =
          Answer.of(
              TableFinding.of(
                  setup.navigator().table(starts, targets, budget),
                  Views.map(starts, setup.names()::name),
                  Views.map(targets, setup.targetNames()::name),
                  setup.goesByCost()));
      return setup.navigator().terrain().hasRoundedCosts() ? answer.withRoundedCosts() : answer;
    });
  }

  private static Cases info(Request request) {
    refusePairsAndDepth(request);
    GridSetup setup = new GridSetup(request);
    return Cases.one(_ ->
        Answer.facts(
                Field.of("rows", setup.grid().rows()),
                Field.of("columns", setup.grid().columns()),
                Field.of("open", setup.navigator().openCount()))
            .with(
                setup.grid().hasFloors()
                    ? new Field[] {Field.of("floors", setup.grid().floors())}
                    : new Field[0])
            .drawnAs(own -> new GridPictures(request, setup).ofMap(own)));
  }

  private static Cases components(Request request) {
    refusePairsAndDepth(request);
    request.refuse(List.of(CommonOptions.DRAW), "'grid components' has no picture");
    GridSetup setup = new GridSetup(request);
    return Cases.one(budget -> {
      List<Long> sizes = setup.navigator().components(budget);
      return Answer.facts(
          Field.of("components", sizes.size()), new Field("sizes", Value.ofNumbers(sizes)));
    });
  }

  private static Cases oneSearch(Request request) {
    GridSetup setup = new GridSetup(request);
    GridAnswers answers = new GridAnswers(request, setup);
    GridSearch search =
        setup.navigator().search(setup.starts(), setup.targets(request.question().needsTarget()));
    return Cases.one(budget -> answers.answer(search, budget)).withCosts(setup.goesByCost());
  }

  private static Cases eachPair(Request request, String file) {
    request.refuse(OwnOptions.ENDS, "--pairs gives the starts and targets");

    GridSetup setup = new GridSetup(request);
    GridAnswers answers = new GridAnswers(request, setup);
    PairCells ends = new PairCells(setup, request.get(GridOptions.COORDS));
    return Cases.eachPair(
            request.read(file, Pairs.class).map(ends::respelled),
            (pair, budget) ->
                answers.answer(
                    setup.navigator().search(ends.starts(pair), ends.targets(pair)), budget))
        .withCosts(setup.goesByCost());
  }
}
