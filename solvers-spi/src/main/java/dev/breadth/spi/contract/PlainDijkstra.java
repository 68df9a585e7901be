package dev.breadth.spi.contract;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.option.Options;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The textbook search by cost that solvers are compared with: a heap, a map, and exact decimals. It
 * shares no code with the searches under test.
 *
 * <p>A space may be endless, so it stops when it has settled enough states. Its findings hold up to
 * the {@link #horizon}, the last cost at which it settled all.
 */
final class PlainDijkstra<S> {
  /**
   * Bounds on the cost are typed with so many decimals, since a cost with √2 has no end of them.
   */
  static final int BOUND_DECIMALS = 9;

  private final Rules<S> rules;
  private final BigDecimal one;

  /** The least cost of each state in the rules' unit, cheapest first. */
  private final Map<S, BigDecimal> settled = new LinkedHashMap<>();

  private final Optional<BigDecimal> horizon;
  private final Optional<BigDecimal> goalUnits;
  private final PlainSearch<S> cheapestRoutes;

  PlainDijkstra(Rules<S> rules, int enoughStates) {
    this.rules = rules;
    this.one = PlainMove.one(rules);
    Optional<BigDecimal> unsettled =
        settle(rules.starts(), state -> PlainMove.from(state, rules), enoughStates, settled);
    unsettled.ifPresent(least -> settled.values().removeIf(units -> units.compareTo(least) == 0));
    this.horizon =
        unsettled.map(least ->
            cost(least)
                .setScale(BOUND_DECIMALS, RoundingMode.CEILING)
                .subtract(BigDecimal.valueOf(1, BOUND_DECIMALS)));
    this.goalUnits = settled.keySet().stream().filter(rules::isGoal).findFirst().map(this::unitsOf);
    this.cheapestRoutes = PlainSearch.of(new CheapestMoves(), Integer.MAX_VALUE);
  }

  /** Fills {@code least}. If it stops at enough states, it gives the cost of the next. */
  private Optional<BigDecimal> settle(
      List<S> sources,
      Function<S, List<PlainMove<S>>> movesFrom,
      int enoughStates,
      Map<S, BigDecimal> least) {
    Queue<Map.Entry<S, BigDecimal>> heap = new PriorityQueue<>(Map.Entry.comparingByValue());
    sources.forEach(source -> heap.add(Map.entry(source, BigDecimal.ZERO)));
    while (!heap.isEmpty()) {
      Map.Entry<S, BigDecimal> next = heap.remove();
      if (!least.containsKey(next.getKey())) {
        if (least.size() >= enoughStates) {
          return Optional.of(next.getValue());
        }
        least.put(next.getKey(), next.getValue());
        for (PlainMove<S> move : movesFrom.apply(next.getKey())) {
          heap.add(Map.entry(move.to(), next.getValue().add(move.statedUnits().orElse(one))));
        }
      }
    }
    return Optional.empty();
  }

  /** The moves that keep a route cheapest. A search of them by moves gives the tie order. */
  private final class CheapestMoves implements Rules<S> {
    @Override
    public List<S> starts() {
      return rules.starts().stream().filter(settled::containsKey).toList();
    }

    @Override
    public void moves(S from, Moves<S> moves) {
      for (PlainMove<S> move : PlainMove.from(from, rules)) {
        if (settled.containsKey(move.to())
            && unitsOf(from).add(move.statedUnits().orElse(one)).compareTo(unitsOf(move.to()))
                == 0) {
          moves.add(move.label(), move.to());
        }
      }
    }

    @Override
    public boolean isGoal(S state) {
      return rules.isGoal(state) && unitsOf(state).compareTo(goalUnits.orElseThrow()) == 0;
    }

    @Override
    public String name(S state) {
      return rules.name(state);
    }

    @Override
    public boolean hasLabels() {
      return rules.hasLabels();
    }
  }

  /**
   * The cost up to which every state was seen; empty if all were, and negative if not even the free
   * ones were.
   */
  Optional<BigDecimal> horizon() {
    return horizon;
  }

  /** The cost of the nearest goal, if one was seen. */
  Optional<BigDecimal> goalCost() {
    return goalUnits.map(this::cost);
  }

  /**
   * What a common question must give. Its bound may not pass the horizon, unless a goal is seen.
   */
  Finding finding(Question question, Options options) {
    Optional<BigDecimal> bound = options.get(CommonOptions.MAX_COST);
    Predicate<BigDecimal> isWithin = cost -> bound.isEmpty() || cost.compareTo(bound.get()) <= 0;
    Optional<NoRoute> obstacle =
        rules
            .obstacle()
            .filter(reason ->
                reason == NoRoute.START_BLOCKED
                    || (question.needsTarget() && reason != NoRoute.UNREACHABLE));
    if (obstacle.isPresent()) {
      return new Finding.None(obstacle.get());
    }
    if (!question.needsTarget()) {
      return distances(options.get(CommonOptions.TREE), isWithin);
    }
    if (goalCost().filter(isWithin).isEmpty()) {
      return new Finding.None(bound.isEmpty() ? NoRoute.UNREACHABLE : NoRoute.NOT_WITHIN_COST);
    }
    return question.equals(Question.STEPS)
        ? new Finding.Cost(goalCost().orElseThrow())
        : new Finding.Cheapest(
            goalCost().orElseThrow(), (Finding.Measured) cheapestRoutes.finding(question, options));
  }

  private Finding distances(boolean wantsTree, Predicate<BigDecimal> isWithin) {
    List<S> states =
        settled.keySet().stream().takeWhile(state -> isWithin.test(costOf(state))).toList();
    return wantsTree
        ? new Finding.CostTree(
            new Finding.Tree<>(states.stream().map(cheapestRoutes::visitOf).toList(), rules::name),
            states.stream().map(this::costOf).toList())
        : new Finding.CostList(
            entry -> states.forEach(state -> entry.accept(rules.name(state), costOf(state))));
  }

  /**
   * Says of some state that its estimate is above the cost of a route to a goal among the states
   * seen.
   */
  Optional<String> overestimate(ToDoubleFunction<S> estimate) {
    Map<S, List<PlainMove<S>>> reversed = new HashMap<>();
    for (S from : settled.keySet()) {
      for (PlainMove<S> move : PlainMove.from(from, rules)) {
        reversed
            .computeIfAbsent(move.to(), _ -> new ArrayList<>())
            .add(new PlainMove<>(move.label(), from, move.statedUnits()));
      }
    }
    List<S> goals =
        Stream.concat(settled.keySet().stream(), reversed.keySet().stream())
            .filter(rules::isGoal)
            .toList();
    Map<S, BigDecimal> left = new LinkedHashMap<>();
    settle(goals, to -> reversed.getOrDefault(to, List.of()), Integer.MAX_VALUE, left);
    for (Map.Entry<S, BigDecimal> state : left.entrySet()) {
      double claimed = estimate.applyAsDouble(state.getKey());
      // An estimate is a double, so a right one may be too high by its rounding.
      if (!(claimed <= cost(state.getValue()).doubleValue() * (1 + 1e-10))) {
        return Optional.of(
            "the estimate of "
                + rules.name(state.getKey())
                + " is "
                + claimed
                + ", but a goal is only "
                + cost(state.getValue()).toPlainString()
                + " away");
      }
    }
    return Optional.empty();
  }

  private BigDecimal unitsOf(S state) {
    return requireNonNull(settled.get(state));
  }

  private BigDecimal costOf(S state) {
    return cost(unitsOf(state));
  }

  private BigDecimal cost(BigDecimal units) {
    return rules
        .costUnit()
        .filter(CostUnit::hasRootTwo)
        .map(unit -> unit.toCost(units.longValue()))
        .orElseGet(() -> units.divide(one));
  }
}
