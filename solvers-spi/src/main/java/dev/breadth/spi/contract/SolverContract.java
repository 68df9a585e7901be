package dev.breadth.spi.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.Solver;
import dev.breadth.spi.option.Options;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * What every solver promises, as JUnit 5 tests. Extend it, and supply the solver and some examples:
 *
 * <pre>{@code
 * final class JugsTest extends SolverContract {
 *   protected Solver solver() {
 *     return new Jugs();
 *   }
 *
 *   protected List<Example> examples() {
 *     return List.of(Example.of("--small 3 --big 5 --goal 4").steps(6));
 *   }
 * }
 * }</pre>
 *
 * <p>Each example is asked every question that the solver lists. A failure names the command line.
 */
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
public abstract class SolverContract {
  private static final int THREADS = 4;

  protected SolverContract() {}

  protected abstract Solver solver();

  /** At least one needs a known answer, one needs rules, and one needs a search of some moves. */
  protected abstract List<Example> examples();

  /** False if {@code path} may be any shortest route, as long as it is always the same one. */
  protected boolean pathFollowsTieOrder() {
    return true;
  }

  /** The plain search stops after the layer that reaches so many states; queries stop there too. */
  protected int enoughStates() {
    return 20_000;
  }

  @Test
  public final void isListedAsAService() {
    Class<?> type = solver().getClass();
    assertTrue(
        ServiceLoader.load(Solver.class, type.getClassLoader()).stream()
            .anyMatch(listed -> listed.type() == type),
        () -> "list " + type.getName() + " in META-INF/services/" + Solver.class.getName());
  }

  @Test
  public final void givesTheKnownAnswers() {
    List<PreparedExample> known =
        preparedExamples().stream()
            .filter(prepared -> !prepared.example().known().isEmpty())
            .toList();
    assertFalse(known.isEmpty(), "give an example a known answer with Example.steps");
    for (PreparedExample prepared : known) {
      for (Query query : prepared.unlimited(Question.STEPS, Question.PATH)) {
        List<BigDecimal> found =
            query.answers().stream().map(answer -> distanceOf(answer, query)).toList();
        assertEquals(
            prepared.example().known(),
            found,
            query + ": the " + (prepared.hasCosts() ? "cost" : "steps") + " of each case");
      }
    }
  }

  @Test
  public final void returnsOnlyLegalRoutes() {
    for (PreparedExample prepared : examplesWithRules()) {
      // Without a known answer, a search past the horizon might never end.
      List<Query> queries = new ArrayList<>(prepared.withinHorizon());
      if (!prepared.example().known().isEmpty()) {
        queries.addAll(prepared.unlimited(Question.PATH));
      }
      queries.removeIf(query -> !List.of(Question.PATH, Question.PATHS).contains(query.question()));
      queries.forEach(query ->
          forEachCase(
              prepared,
              query,
              (found, at) -> requireLegal(prepared.plain().get(at), found, query)));
    }
  }

  /** This is also what shows that the facts stated by {@link PackedRules} are true. */
  @Test
  public final void agreesWithThePlainSearch() {
    for (PreparedExample prepared : examplesWithRules()) {
      prepared.withinHorizon().forEach(query -> requireAgreement(prepared, query));
    }
  }

  @Test
  public final void neverEstimatesTooHigh() {
    for (PreparedExample prepared : examplesWithRules()) {
      for (PlainSearch<?> plain : prepared.plain()) {
        plain
            .overestimate(enoughStates())
            .ifPresent(flaw -> fail(prepared.example() + ": " + flaw));
      }
    }
  }

  @Test
  public final void namesStatesApart() {
    for (PreparedExample prepared : examplesWithRules()) {
      if (prepared.isAnswered(Question.DISTANCES)) {
        for (PlainSearch<?> plain : prepared.plain()) {
          assertEquals(
              Optional.empty(),
              plain.sharedName(),
              prepared.example()
                  + ": two states share a name, or lack equals and hashCode by value");
        }
      }
    }
  }

  @Test
  public final void declinesWithAMessage() {
    for (PreparedExample prepared : preparedExamples()) {
      for (Question question : prepared.declined()) {
        Query query = new Query(solver(), prepared.example(), question);
        query
            .answers()
            .forEach(answer -> assertEquals(Status.BAD_INPUT, answer.status(), query::toString));
      }
    }
  }

  /** With costs, it is {@code --max-cost} that is tested. */
  @Test
  public final void looksNoFurtherThanMaxDepth() {
    for (PreparedExample prepared : examplesWithRules()) {
      prepared.bounded().forEach(query -> requireAgreement(prepared, query));
    }
  }

  @Test
  public final void repeatsItselfOnAnyNumberOfThreads() {
    for (Query query : allQueries()) {
      List<String> first = transcript(query.with(CommonOptions.THREADS, 1));
      for (int threads : List.of(1, THREADS)) {
        Query again = query.with(CommonOptions.THREADS, threads);
        assertIterableEquals(first, transcript(again), again + ", asked again");
      }
    }
  }

  @Test
  public final void servesManyThreadsAtOnce() throws InterruptedException {
    List<Query> queries = allQueries();
    List<List<String>> alone = queries.stream().map(SolverContract::transcript).toList();
    CountDownLatch ready = new CountDownLatch(THREADS);
    List<Callable<Boolean>> clients = new ArrayList<>();
    for (int client = 0; client < THREADS; client++) {
      int offset = client * queries.size() / THREADS; // So that different queries meet.
      clients.add(() -> {
        ready.countDown();
        ready.await();
        for (int turn = 0; turn < queries.size(); turn++) {
          int at = (offset + turn) % queries.size();
          assertIterableEquals(
              alone.get(at),
              transcript(queries.get(at)),
              queries.get(at) + ", asked beside others");
        }
        return true;
      });
    }
    runTogether(clients);
  }

  @Test
  public final void givesUpWhenStatesRunOut() {
    requireGivingUp(
        "--max-states",
        List.of(
            limits -> limits.withMaxStates(1).start(), limits -> limits.withMaxStates(10).start()));
  }

  @Test
  public final void givesUpWhenTimeRunsOut() {
    requireGivingUp("--timeout", List.of(limits -> limits.start(() -> true)));
  }

  /** On too small a budget a case ends at {@code limit}, or else with its true answer. */
  private void requireGivingUp(String limit, List<Function<Limits, Budget>> budgets) {
    boolean gaveUp = false;
    for (Query query : allQueries()) {
      List<Answer> full = query.answers();
      for (Function<Limits, Budget> budget : budgets) {
        List<Answer> limited = query.answers(budget);
        for (int at = 0; at < limited.size(); at++) {
          if (limited.get(at).status() == Status.LIMIT) {
            gaveUp = true;
          } else {
            assertIterableEquals(
                AnswerText.whole(full.get(at)),
                AnswerText.whole(limited.get(at)),
                query + ": running into " + limit + " must give a limit, never another answer");
          }
        }
      }
    }
    assertTrue(
        gaveUp,
        "no query ran into "
            + limit
            + ": call Budget.spend as you search, or add a larger example");
  }

  private void requireAgreement(PreparedExample prepared, Query query) {
    Options options = query.request().options();
    forEachCase(
        prepared,
        query,
        (given, at) -> {
          Finding expected = prepared.expected(at, query.question(), options);
          Finding found = prepared.hasCosts() ? asCosts(given) : given;
          if (!pathFollowsTieOrder()
              && expected instanceof Finding.Path first
              && found instanceof Finding.Path any) {
            assertEquals(first.steps(), any.steps(), query::toString);
            requireLegal(prepared.plain().get(at), found, query);
          } else {
            assertIterableEquals(
                AnswerText.defined(expected),
                AnswerText.defined(found),
                query + ", against the plain search");
          }
        });
  }

  /**
   * A search that finds its routes before it meets a cost answers in moves, each of which costs 1.
   */
  private static Finding asCosts(Finding found) {
    if (found instanceof Finding.Measured routes) {
      BigDecimal cost = BigDecimal.valueOf(routes.steps());
      return routes instanceof Finding.Steps
          ? new Finding.Cost(cost)
          : new Finding.Cheapest(cost, routes);
    }
    return found;
  }

  private static void requireLegal(PlainSearch<?> plain, Finding found, Query query) {
    switch (found) {
      case Finding.Cheapest cheapest -> requireLegal(plain, cheapest.routes(), query);
      case Finding.Path path -> requireLegal(plain, path.route(), path.steps(), query);
      case Finding.Paths paths ->
          paths
              .routes()
              .routes()
              .forEach(route -> requireLegal(plain, route, paths.steps(), query));
      default -> assertEquals(Status.NO_ROUTE, found.status(), () -> query + " gave " + found);
    }
  }

  private static void requireLegal(
      PlainSearch<?> plain, Route<String> route, long steps, Query query) {
    assertTrue(plain.isLegal(route), () -> query + ": the rules do not allow " + route);
    assertEquals(steps, route.steps(), () -> query + ": the length of " + route);
  }

  private static void forEachCase(
      PreparedExample prepared, Query query, ObjIntConsumer<Finding> check) {
    List<Answer> answers = query.answers();
    assertEquals(prepared.plain().size(), answers.size(), query + ": the number of cases");
    for (int at = 0; at < answers.size(); at++) {
      check.accept(answers.get(at).finding(), at);
    }
  }

  /** The steps or the cost, in the form of {@link Example#known}. */
  private static BigDecimal distanceOf(Answer answer, Query query) {
    Finding found = asCosts(answer.finding());
    if (found instanceof Finding.Cost least) {
      return Example.plain(least.cost());
    } else if (found instanceof Finding.Cheapest cheapest) {
      return Example.plain(cheapest.cost());
    }
    assertEquals(Status.NO_ROUTE, answer.status(), () -> query + " gave " + answer.finding());
    return BigDecimal.valueOf(Example.NO_ROUTE);
  }

  private static List<String> transcript(Query query) {
    return query.answers().stream().flatMap(answer -> AnswerText.whole(answer).stream()).toList();
  }

  private static void runTogether(List<Callable<Boolean>> clients) throws InterruptedException {
    ExecutorService threads = Executors.newFixedThreadPool(clients.size());
    try {
      for (Future<Boolean> client : threads.invokeAll(clients)) {
        client.get();
      }
    } catch (ExecutionException failed) {
      throw new AssertionError(String.valueOf(failed.getCause()), failed);
    } finally {
      threads.shutdownNow();
    }
  }

  private List<Query> allQueries() {
    return preparedExamples().stream().flatMap(prepared -> prepared.all().stream()).toList();
  }

  private List<PreparedExample> examplesWithRules() {
    List<PreparedExample> preparedExamples =
        preparedExamples().stream().filter(prepared -> !prepared.plain().isEmpty()).toList();
    assertFalse(
        preparedExamples.isEmpty(), "give an example its rules with Example.followingRules");
    return preparedExamples;
  }

  /** One solver serves all the examples, as one serves all requests in the program. */
  private List<PreparedExample> preparedExamples() {
    Solver solver = solver();
    return examples().stream()
        .map(example -> PreparedExample.of(solver, example, enoughStates()))
        .toList();
  }
}
