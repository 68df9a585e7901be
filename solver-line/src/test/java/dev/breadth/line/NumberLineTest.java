package dev.breadth.line;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.RouteCheck;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds arithmetic and packed searches to a plain search over {@link BigInteger}s. */
final class NumberLineTest {
  private static final List<String> USUAL = List.of("-1", "+1", "*2");
  private static final Pattern MOVE = Pattern.compile("(?:\\*(-?\\d+))?([+-]\\d+)?(?:/(-?\\d+))?");

  /** A move as the plain search reads it. */
  private record Formula(String text, BigInteger factor, BigInteger addend, BigInteger divisor) {
    static Formula of(String move) {
      Matcher parts = MOVE.matcher(move);
      assertThat(parts.matches()).isTrue();
      return new Formula(move, part(parts, 1, "1"), part(parts, 2, "0"), part(parts, 3, "1"));
    }

    Optional<Long> apply(long from, long min, long max) {
      BigInteger[] result =
          BigInteger.valueOf(from).multiply(factor).add(addend).divideAndRemainder(divisor);
      return Optional.of(result[0])
          .filter(to -> result[1].signum() == 0 && to.bitLength() < 64)
          .map(BigInteger::longValue)
          .filter(to -> to >= min && to <= max);
    }
  }

  private record Step(String label, Long to) {}

  /** The moves from each number, worked out once for all the searches on a line. */
  private static Function<Long, List<Step>> steps(List<String> moves, long min, long max) {
    List<Formula> formulas = moves.stream().map(Formula::of).toList();
    Map<Long, List<Step>> known = new HashMap<>();
    Function<Long, List<Step>> workOut =
        from -> {
          List<Step> steps = new ArrayList<>();
          for (Formula move : formulas) {
            move.apply(from, min, max).ifPresent(to -> steps.add(new Step(move.text(), to)));
          }
          return steps;
        };
    return from -> known.computeIfAbsent(from, workOut);
  }

  private static BigInteger part(Matcher parts, int group, String fallback) {
    return new BigInteger(Objects.requireNonNullElse(parts.group(group), fallback));
  }

  private static Search<Long> plain(
      Function<Long, List<Step>> steps, List<Long> starts, List<Long> targets) {
    return Search.of(
        new Rules<Long>() {
          @Override
          public List<Long> starts() {
            return starts;
          }

          @Override
          public void moves(Long from, Moves<Long> sink) {
            for (Step step : steps.apply(from)) {
              sink.add(step.label(), step.to());
            }
          }

          @Override
          public boolean isGoal(Long state) {
            return targets.contains(state);
          }
        });
  }

  private static NumberLine line(List<String> moves, long min, long max) {
    return NumberLine.DEFAULT.withMoves(Move.parseAll(String.join(",", moves))).within(min, max);
  }

  private static void assertSameRoutes(Search<Long> tuned, Search<Long> plain, Limits limits) {
    Outcome<Route<Long>> path = plain.path(limits.start());
    assertThat(
            List.of(
                tuned.steps(limits.start()),
                tuned.count(limits.start()),
                tuned.path(limits.start()),
                tuned.paths(3, limits.start())))
        .isEqualTo(
            List.of(
                path.map(Route::steps),
                plain.count(limits.start()),
                path,
                plain.paths(3, limits.start())));
  }

  @ParameterizedTest
  @CsvSource({"0,70", "0,63", "1,49", "2,9", "13,81", "20,40", "-37,33", "-75,-11", "-8,0", "5,5"})
  void arithmeticAgreesOnEveryPair(long min, long max) {
    NumberLine line = line(USUAL, min, max);
    Function<Long, List<Step>> steps = steps(USUAL, min, max);
    for (long from = min; from <= max; from++) {
      for (long to = min; to <= max; to++) {
        assertSameRoutes(
            line.search(from, to), plain(steps, List.of(from), List.of(to)), Limits.NONE);
      }
    }
  }

  @Test
  void anyMovesAgreeWithSeveralEndsAndADepthLimit() {
    Random random = new Random(1);
    List<String> choices =
        List.of("-1", "+1", "*2", "+7", "-4", "/2", "/-3", "*-1", "*3+1", "*0+2", "*-2-5", "+0");
    for (int round = 0; round < 1500; round++) {
      List<String> moves =
          new ArrayList<>(
              round % 3 == 0
                  ? USUAL
                  : random
                      .ints(1 + random.nextInt(4), 0, choices.size())
                      .mapToObj(choices::get)
                      .toList());
      Collections.shuffle(moves, random);
      long min = random.nextInt(-80, 30);
      long max = min + random.nextInt(200);
      List<Long> starts = random.longs(1 + random.nextInt(3), min, max + 1).boxed().toList();
      List<Long> targets = random.longs(1 + random.nextInt(3), min, max + 1).boxed().toList();
      Limits limits = round % 4 == 0 ? Limits.NONE.withMaxDepth(random.nextInt(8)) : Limits.NONE;
      Search<Long> tuned = line(moves, min, max).search(starts, targets);
      Search<Long> plain = plain(steps(moves, min, max), starts, targets);

      assertSameRoutes(tuned, plain, limits);
      assertThat(tuned.layers(limits.start())).isEqualTo(plain.layers(limits.start()));
    }
  }

  @Test
  void nothingOverflowsAtTheEndsOfSixtyFourBits() {
    Random random = new Random(2);
    long[] landmarks = {
      Long.MIN_VALUE + 4,
      Long.MIN_VALUE / 2,
      Long.MIN_VALUE / 4,
      0,
      Long.MAX_VALUE / 4,
      Long.MAX_VALUE / 2,
      Long.MAX_VALUE - 4
    };
    List<String> wild =
        List.of(
            "*2-9223372036854775807",
            "*-1",
            "/-1",
            "/2",
            "+9223372036854775807",
            "*4+9223372036854775806",
            "-1");
    for (int round = 0; round < 1500; round++) {
      List<String> moves = round % 2 == 0 ? USUAL : wild;
      long from = landmarks[random.nextInt(landmarks.length)] + random.nextInt(-4, 5);
      long to = landmarks[random.nextInt(landmarks.length)] + random.nextInt(-4, 5);

      assertSameRoutes(
          line(moves, Long.MIN_VALUE, Long.MAX_VALUE).search(from, to),
          plain(steps(moves, Long.MIN_VALUE, Long.MAX_VALUE), List.of(from), List.of(to)),
          Limits.NONE.withMaxDepth(round % 2 == 0 ? 6 : 3));
    }
  }

  @Test
  void freeMovesAgreeWithRelaxation() {
    Random random = new Random(3);
    for (int round = 0; round < 400; round++) {
      List<String> moves = round % 2 == 0 ? USUAL : List.of("+5", "/3", "*2", "-2");
      String free = round % 4 < 2 ? "*2" : moves.get(random.nextInt(moves.size()));
      long min = random.nextInt(-30, 15);
      long max = min + random.nextInt(60);
      long from = random.nextLong(min, max + 1);
      long to = random.nextLong(min, max + 1);
      CheapestSearch search =
          line(moves, min, max).cheapest(Move.parseAll(free), List.of(from), List.of(to));
      long expected =
          relax(moves, move -> move.equals(free) ? 0 : 1, min, max, from).getOrDefault(to, -1L);

      assertThat(search.cost(Budget.unlimited()).orElse(-1L)).isEqualTo(expected);
      if (expected >= 0) {
        Route<Long> route = search.route(Budget.unlimited()).orElseThrow().route();
        assertThat(
                RouteCheck.firstFlaw(
                    plain(steps(moves, min, max), List.of(from), List.of(to)).rules(), route))
            .isEmpty();
        assertThat(route.moves().stream().filter(move -> !move.equals(free)).count())
            .isEqualTo(expected);
        assertThat(
                search.cost(Limits.NONE.withMaxDepth(Math.max(0, expected - 1)).start()).isFound())
            .isEqualTo(expected == 0);
      }
    }
  }

  private static Map<Long, Long> relax(
      List<String> moves, ToIntFunction<String> costOf, long min, long max, long from) {
    Map<Long, Long> costs = new HashMap<>(Map.of(from, 0L));
    for (Deque<Long> changed = new ArrayDeque<>(List.of(from)); !changed.isEmpty(); ) {
      long at = changed.remove();
      for (String move : moves) {
        long cost = costs.get(at) + costOf.applyAsInt(move);
        Formula.of(move)
            .apply(at, min, max)
            .filter(to -> cost < costs.getOrDefault(to, Long.MAX_VALUE))
            .ifPresent(to -> {
              costs.put(to, cost);
              changed.add(to);
            });
      }
    }
    return costs;
  }

  @Test
  void costsAgreeWithRelaxation() {
    Random random = new Random(4);
    for (int round = 0; round < 3000; round++) {
      List<String> moves =
          new ArrayList<>(round % 4 == 0 ? List.of("+5", "*3+1", "*2", "-2") : USUAL);
      Collections.shuffle(moves, random);
      Map<String, Integer> tenths = new LinkedHashMap<>();
      moves
          .subList(0, random.nextInt(2, 4))
          .forEach(move -> tenths.put(move, random.nextInt(6) * random.nextInt(1, 9)));
      long min = round % 2 == 0 ? random.nextInt(3) : random.nextInt(-120, 15);
      long max = min + random.nextInt(150);
      long from = random.nextLong(min, max + 1);
      long to = random.nextLong(min, max + 1);
      List<String> costed =
          tenths.keySet().stream()
              .map(move -> move + ":" + BigDecimal.valueOf(tenths.get(move), 1))
              .toList();

      assertThat(
              line(costed, min, max)
                  .cheapest(from, to)
                  .path(Budget.unlimited())
                  .map(best -> best.cost().movePointRight(1).longValueExact())
                  .orElse(-1L))
          .as("%s from %d to %d within %d..%d", costed, from, to, min, max)
          .isEqualTo(
              relax(List.copyOf(tenths.keySet()), tenths::get, min, max, from)
                  .getOrDefault(to, -1L));
    }
  }

  @Test
  void equalCostsAgreeWithArithmeticOnFarTargets() {
    Random random = new Random(5);
    NumberLine byMoves = line(USUAL, Long.MIN_VALUE, Long.MAX_VALUE);
    NumberLine byCost = line(List.of("-1:3", "+1:3", "*2:3"), Long.MIN_VALUE, Long.MAX_VALUE);
    for (long to :
        LongStream.concat(LongStream.of(Long.MIN_VALUE, Long.MAX_VALUE), random.longs(30))
            .toArray()) {
      long from = random.nextInt(-9, 9);

      assertThat(byCost.cheapest(from, to).count(Budget.unlimited()).map(Costed::value))
          .isEqualTo(byMoves.search(from, to).count(Budget.unlimited()));
    }
  }

  @Test
  void farRoutesAreCountedButNotSpelledOut() {
    Search<Long> down = NumberLine.DEFAULT.search(1_000_000_000_000_000_000L, 3);
    NumberLine widest = NumberLine.DEFAULT.within(Long.MIN_VALUE, Long.MAX_VALUE);

    assertThat(down.steps(Budget.unlimited()).orElseThrow()).isEqualTo(999_999_999_999_999_997L);
    assertThatThrownBy(() -> down.path(Budget.unlimited())).isInstanceOf(LimitException.class);
    assertThat(widest.search(0, Long.MIN_VALUE).steps(Budget.unlimited()).orElseThrow())
        .isEqualTo(64);
    assertThatThrownBy(() -> widest.search(Long.MIN_VALUE, 5).steps(Budget.unlimited()))
        .isInstanceOf(LimitException.class);
  }

  @Test
  void aSearchWithNoEndSuggestsABound() {
    Search<Long> evenSteps = NumberLine.DEFAULT.withMoves(Move.parseAll("+2,-2")).search(1, 4);
    Budget nearlySpent = Budget.unlimited();
    nearlySpent.spend(RangeSearch.MOST_STATES_IF_ENDLESS - 1000); // To walk them all takes seconds.

    assertThatThrownBy(() -> evenSteps.steps(nearlySpent))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("--max ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/0",
        "2",
        "",
        "+1,",
        "*",
        "*2+",
        "+1.5",
        "+99999999999999999999",
        "+1:",
        "+1:-2",
        "+1:x",
        "+1:2:3",
        ":2",
        "+1:NaN"
      })
  void malformedMovesAreRefused(String moves) {
    assertThatThrownBy(() -> Move.parseAll(moves)).isInstanceOf(BadInputException.class);
  }
}
