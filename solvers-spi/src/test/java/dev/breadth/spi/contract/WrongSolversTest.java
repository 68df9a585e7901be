package dev.breadth.spi.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.Solver;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The contract catches solvers that are wrong on purpose, each by the test meant for it. */
@SuppressWarnings(
    "JUnitMethodInvoked") // These tests run the contract's tests on solvers of their own.
final class WrongSolversTest {
  private interface Twist {
    Answer answer(Request request, Rules<Integer> rules, Budget budget);
  }

  private static SolverContract contractOf(Solver wrong) {
    return new RingContractTest() {
      @Override
      protected Solver solver() {
        return wrong;
      }
    };
  }

  private static Solver ring(Twist twist) {
    return new Ring() {
      @Override
      public Cases cases(Request request) {
        return Cases.one(budget -> twist.answer(request, rules(request), budget));
      }
    };
  }

  /** The contract of a solver that changes one kind of finding. */
  private static <F extends Finding> SolverContract changing(
      Class<F> kind, Function<F, Finding> change) {
    return contractOf(
        ring((request, rules, budget) -> {
          Finding sound = sound(request, rules, budget).finding();
          return Answer.of(kind.isInstance(sound) ? change.apply(kind.cast(sound)) : sound);
        }));
  }

  private static Answer sound(Request request, Rules<Integer> rules, Budget budget) {
    return request.ask(Search.of(rules), budget);
  }

  private static void assertCaught(ThrowingCallable test, String... message) {
    assertThatThrownBy(test).isInstanceOf(AssertionError.class).hasMessageContainingAll(message);
  }

  @Test
  void rulesThatMissTheKnownAnswer() {
    Solver offByOne =
        new Ring() {
          @Override
          public Rules<Integer> rules(Request request) {
            return rulesTo(request.get(TO) + 2);
          }
        };
    assertCaught(contractOf(offByOne)::givesTheKnownAnswers, "ring steps --to 0");
  }

  @Test
  void aSolverThatIsNotListed() {
    assertCaught(contractOf(new Ring() {})::isListedAsAService, "META-INF/services");
  }

  @Test
  void aRouteWithAWrongLabel() {
    SolverContract contract =
        changing(
            Finding.Path.class,
            path ->
                new Finding.Path(
                    path.steps(),
                    new Route<>(
                        path.route().states(), Collections.nCopies((int) path.steps(), "+1")),
                    true));
    contract.givesTheKnownAnswers();
    assertCaught(contract::returnsOnlyLegalRoutes, "ring path --to 8", "do not allow");
  }

  @Test
  void anotherShortestRouteIsCaughtOnlyWhereTiesCount() {
    Route<String> other = new Route<>(List.of("0", "5", "7", "8"), List.of("+5", "+2", "+1"));
    SolverContract strict =
        changing(
            Finding.Path.class,
            path -> path.steps() == 3 ? new Finding.Path(3, other, true) : path);
    strict.returnsOnlyLegalRoutes();
    assertCaught(strict::agreesWithThePlainSearch, "ring path --to 8");

    new RingContractTest() {
      @Override
      protected Solver solver() {
        return strict.solver();
      }

      @Override
      protected boolean pathFollowsTieOrder() {
        return false;
      }
    }.agreesWithThePlainSearch();
  }

  @Test
  void aWrongAnswerToEachOtherQuestion() {
    assertCaught(
        changing(Finding.Count.class, count -> new Finding.Count(count.steps(), BigInteger.ONE))
            ::agreesWithThePlainSearch,
        "ring count --to 8");
    assertCaught(
        changing(
                Finding.Order.class,
                order -> new Finding.Order(order.states().stream().sorted().toList()))
            ::agreesWithThePlainSearch,
        "ring order");
    assertCaught(
        changing(Finding.Layers.class, layers -> new Finding.Layers(layers.sizes().subList(0, 2)))
            ::agreesWithThePlainSearch,
        "ring layers");
    assertCaught(
        changing(Finding.Depths.class, _ -> new Finding.Depths(entry -> entry.accept("0", 0)))
            ::agreesWithThePlainSearch,
        "ring distances");
    assertCaught(
        changing(Finding.Tree.class, WrongSolversTest::withoutFirstVisit)::agreesWithThePlainSearch,
        "--tree");
    assertCaught(
        changing(
                Finding.Paths.class,
                paths ->
                    new Finding.Paths(
                        paths.steps(), new Routes<>(paths.routes().routes(), false), true))
            ::agreesWithThePlainSearch,
        "ring paths",
        "and more");
  }

  @Test
  void statesThatShareAName() {
    record Vague(int at) {
      @Override
      public String toString() {
        return "somewhere";
      }
    }
    Example example =
        Example.of("--to 1")
            .followingRules(
                Rules.of(new Vague(0), (_, moves) -> moves.add("go", new Vague(1)), _ -> false));
    assertCaught(withExample(example)::namesStatesApart, "share a name", "somewhere");
  }

  @Test
  void anAnswerWhereADeclineWasPromised() {
    assertCaught(
        withExample(Example.of("--to 1").declining(Question.ORDER))::declinesWithAMessage,
        "ring order");
  }

  @Test
  void examplesThatProveNothing() {
    assertCaught(withExample(Example.of("--to 1"))::givesTheKnownAnswers, "Example.steps");
  }

  private static SolverContract withExample(Example example) {
    return new RingContractTest() {
      @Override
      protected List<Example> examples() {
        return List.of(example);
      }
    };
  }

  @Test
  void aSearchThatIgnoresItsBudget() {
    SolverContract contract =
        contractOf(ring((request, rules, _) -> sound(request, rules, Budget.unlimited())));
    contract.agreesWithThePlainSearch();
    assertCaught(contract::looksNoFurtherThanMaxDepth, "--max-depth 0");
    assertCaught(contract::givesUpWhenStatesRunOut, "no query ran into --max-states");
    assertCaught(contract::givesUpWhenTimeRunsOut, "no query ran into --timeout");
  }

  @Test
  void givingUpReportedAsNoRoute() {
    Twist twist =
        (request, rules, budget) -> {
          try {
            return sound(request, rules, budget);
          } catch (LimitException gaveUp) {
            return Answer.noRoute(NoRoute.UNREACHABLE);
          }
        };
    assertCaught(contractOf(ring(twist))::givesUpWhenStatesRunOut, "never another answer");
    assertCaught(contractOf(ring(twist))::givesUpWhenTimeRunsOut, "never another answer");
  }

  @Test
  void anAnswerThatChangesWithEachCallOrWithTheThreads() {
    AtomicInteger calls = new AtomicInteger();
    Twist counting =
        (request, rules, budget) ->
            sound(request, rules, budget).with(Field.of("call", calls.incrementAndGet()));
    Twist threaded =
        (request, rules, budget) ->
            sound(request, rules, budget).with(Field.of("threads", budget.threads()));
    assertCaught(
        contractOf(ring(counting))::repeatsItselfOnAnyNumberOfThreads, "--threads 1, asked again");
    assertCaught(
        contractOf(ring(threaded))::repeatsItselfOnAnyNumberOfThreads, "--threads 4, asked again");
  }

  @Test
  void aTargetKeptInAField() {
    AtomicInteger target = new AtomicInteger();
    Thread tester = Thread.currentThread();
    CountDownLatch allHaveWritten = new CountDownLatch(4);
    CountDownLatch allHaveRead = new CountDownLatch(4);
    Twist twist =
        (request, _, budget) -> {
          boolean isClient = !Thread.currentThread().equals(tester);
          target.set(request.get(Ring.TO));
          if (isClient) {
            arriveAndWait(allHaveWritten); // With the wait below, this makes the race certain.
          }
          Rules<Integer> shared = Ring.rulesTo(target.get());
          if (isClient) {
            arriveAndWait(allHaveRead);
          }
          return sound(request, shared, budget);
        };
    SolverContract contract = contractOf(ring(twist));
    contract.agreesWithThePlainSearch();
    assertCaught(contract::servesManyThreadsAtOnce, "asked beside others");
  }

  private static void arriveAndWait(CountDownLatch latch) {
    latch.countDown();
    try {
      latch.await();
    } catch (InterruptedException interrupted) {
      throw new AssertionError(interrupted);
    }
  }

  @Test
  void aSolverThatThrows() {
    Twist twist =
        (_, _, _) -> {
          throw new IllegalStateException("oops");
        };
    assertCaught(contractOf(ring(twist))::givesTheKnownAnswers, "ring steps --to 0", "oops");
  }

  @Test
  void anEndlessSpaceIsComparedUpToAHorizon() {
    SolverContract endless =
        contractOf(
            new Ring() {
              @Override
              public Rules<Integer> rules(Request request) {
                return Rules.of(
                    0,
                    (at, moves) ->
                        IntStream.rangeClosed(1, 9).forEach(hop -> moves.add("+", at + 2 * hop)),
                    at -> at == 77);
              }
            });
    PreparedExample trial = PreparedExample.of(endless.solver(), Example.of("--to 77"), 20);
    assertThat(trial.withinHorizon())
        .hasSize(9)
        .allMatch(query -> query.toString().endsWith("--max-depth 3"));
  }

  private static SolverContract tolls(UnaryOperator<Finding> change) {
    return new TollRoadContractTest() {
      @Override
      protected Solver solver() {
        return new TollRoad() {
          @Override
          public Cases cases(Request request) {
            return Cases.one(budget ->
                Answer.of(change.apply(sound(request, rules(request), budget).finding())));
          }
        };
      }
    };
  }

  @Test
  void aWrongAnswerAboutCosts() {
    assertCaught(
        tolls(found ->
            found instanceof Finding.Cost least
                ? new Finding.Cost(least.cost().add(new BigDecimal("1e-12")))
                : found)
            ::agreesWithThePlainSearch,
        "ring steps");
    assertCaught(
        tolls(found ->
            found instanceof Finding.Cheapest best && best.routes() instanceof Finding.Count count
                ? new Finding.Cheapest(
                    best.cost(), new Finding.Count(count.steps(), BigInteger.ONE))
                : found)
            ::agreesWithThePlainSearch,
        "ring count");
    assertCaught(
        tolls(found -> found instanceof Finding.CostList costs ? dearestFirst(costs) : found)
            ::agreesWithThePlainSearch,
        "ring distances",
        "after a dearer state");
  }

  private static Finding dearestFirst(Finding.CostList costs) {
    Deque<Map.Entry<String, BigDecimal>> entries = new ArrayDeque<>();
    costs.entries().accept((state, cost) -> entries.push(Map.entry(state, cost)));
    return new Finding.CostList(
        out -> entries.forEach(entry -> out.accept(entry.getKey(), entry.getValue())));
  }

  @Test
  void anEstimateThatIsTooHighOffTheBestRoute() {
    Rules<Integer> ring = Ring.rulesTo(1);
    Example example =
        Example.of("--to 1")
            .followingRules(Rules.of(0, ring::moves, ring::isGoal, at -> at == 39 ? 2 : 0));

    assertCaught(
        withExample(example)::neverEstimatesTooHigh, "the estimate of 39 is 2.0", "only 1 away");
  }

  @Test
  void aFalsePromiseOfNoCosts() {
    Rules<Integer> rules =
        new Rules<>() {
          @Override
          public List<Integer> starts() {
            return List.of(0);
          }

          @Override
          public void moves(Integer at, Moves<Integer> moves) {
            moves.add("+1", (at + 1) % 40, 2);
          }

          @Override
          public boolean isGoal(Integer at) {
            return at == 1;
          }

          @Override
          public boolean mayHaveCosts() {
            return false;
          }
        };

    assertCaught(
        withExample(Example.of("--to 1").followingRules(rules))::neverEstimatesTooHigh,
        "mayHaveCosts() is false");
  }

  private static Finding withoutFirstVisit(Finding.Tree<?> tree) {
    List<Visit<String>> visits = new ArrayList<>();
    tree.forEachNamed(visits::add);
    return new Finding.Tree<>(visits.subList(1, 40), name -> name);
  }
}
