package dev.breadth.domain.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.RouteCheck;
import dev.breadth.domain.rules.Rules;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObjectSearchTest {
  private record Point(int x, int y) {}

  private static Rules<Point> square(int side, Predicate<Point> isOpen, Predicate<Point> goal) {
    return Rules.of(
        new Point(0, 0),
        (from, moves) -> {
          for (int move = 0; move < 4; move++) {
            int step = move % 2 * 2 - 1;
            Point to =
                move < 2
                    ? new Point(from.x() + step, from.y())
                    : new Point(from.x(), from.y() + step);
            if (Math.min(to.x(), to.y()) >= 0
                && Math.max(to.x(), to.y()) < side
                && isOpen.test(to)) {
              moves.add("LRUD".substring(move, move + 1), to);
            }
          }
        },
        goal);
  }

  @Test
  void agreesWithTheTextbookOnRandomSpaces() {
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed);
      int size = 1 + random.nextInt(80);
      Space space = new Space(size, Set.of());
      for (int moves = random.nextInt(4 * size); moves > 0; moves--) {
        space.connect(random.nextInt(size), random.nextInt(size));
      }
      random.ints(random.nextInt(4), 0, size).forEach(at -> space.starts.add(space.state(at)));
      random.ints(random.nextInt(4), 0, size).forEach(at -> space.goals.add(space.state(at)));
      Limits limits = seed % 4 == 0 ? Limits.NONE.withMaxDepth(seed % 7) : Limits.NONE;

      new Textbook<>(space, limits.maxDepth()).check(Search.of(new BoxedRules<>(space)), limits);
    }
  }

  @Test
  void aKnownLackOfRoutesGivesTheReasonThatASearchWould() {
    Search<Long> search = Search.of(new CutOff());

    assertThat(search.steps(Budget.unlimited())).isEqualTo(Outcome.none(NoRoute.UNREACHABLE));
    assertThat(search.steps(Limits.NONE.withMaxDepth(3).start()))
        .isEqualTo(Outcome.none(NoRoute.NOT_WITHIN_DEPTH));
  }

  private record CutOff() implements Rules<Long> {
    @Override
    public List<Long> starts() {
      return List.of(0L);
    }

    @Override
    public void moves(Long from, Moves<Long> moves) {
      throw new AssertionError("no search is needed");
    }

    @Override
    public boolean isGoal(Long state) {
      return false;
    }

    @Override
    public Optional<NoRoute> obstacle() {
      return Optional.of(NoRoute.UNREACHABLE);
    }
  }

  @Test
  void agreesWithTheTextbookWhenHashesCollideAndCountsOverflow() {
    Rules<Point> rules =
        square(120, at -> at.x() % 5 != 2 || at.y() % 3 != 1, new Point(119, 119)::equals);
    Textbook<Point> textbook = new Textbook<>(rules, Limits.UNLIMITED);

    assertThat(textbook.count().bitLength()).isGreaterThan(Long.SIZE);
    textbook.check(Search.of(rules), Limits.NONE);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3, 5000})
  void statesWithoutValueEqualityAreAFaultHoweverLateTheyCome(int soundStates) {
    Rules<Object> rules =
        Rules.of(
            0,
            (from, moves) ->
                moves.add(
                    "on", from instanceof Integer at && at < soundStates ? at + 1 : new int[1]),
            _ -> false);

    assertThatThrownBy(() -> Search.of(rules).layers(Limits.NONE.withMaxStates(6000).start()))
        .isInstanceOf(FaultException.class)
        .hasMessageContaining("equals and hashCode");
  }

  @Test
  void nullStatesAndLabelsAreFaults() {
    Rules<String> noState = Rules.of("a", (_, moves) -> moves.add("go", null), "b"::equals);
    Rules<String> noLabel = Rules.of("a", (_, moves) -> moves.add(null, "b"), "b"::equals);

    assertThatThrownBy(() -> Search.of(noState).steps(Budget.unlimited()))
        .isInstanceOf(FaultException.class)
        .hasMessageContaining("null as a state");
    assertThatThrownBy(() -> Search.of(noLabel).path(Budget.unlimited()))
        .isInstanceOf(FaultException.class)
        .hasMessageContaining("null as its label");
  }

  @Test
  void anEndlessSearchStopsAtItsBudget() {
    Search<Point> plane = Search.of(square(Integer.MAX_VALUE, _ -> true, _ -> false));

    assertThatThrownBy(() -> plane.steps(Limits.NONE.withMaxStates(1000).start()))
        .isInstanceOf(LimitException.class);
  }

  @Test
  void theRouteCheckNamesTheFirstFlaw() {
    Point start = new Point(0, 0);
    Point goal = new Point(1, 0);
    Rules<Point> rules = square(2, _ -> true, goal::equals);

    assertThat(RouteCheck.firstFlaw(rules, new Route<>(List.of(start, goal), List.of("R"))))
        .isEmpty();
    assertThat(
            RouteCheck.firstFlaw(rules, new Route<>(List.of(start, goal), List.of("D")))
                .orElseThrow())
        .contains("step 1");
    assertThat(RouteCheck.firstFlaw(rules, new Route<>(List.of(goal), List.of())).orElseThrow())
        .contains("not a start");
    assertThat(RouteCheck.firstFlaw(rules, new Route<>(List.of(start), List.of())).orElseThrow())
        .contains("not a target");
  }
}
