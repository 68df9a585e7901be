package dev.breadth.domain.cost;

import dev.breadth.domain.rules.CostUnit;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ObjLongConsumer;

/** The least cost of every reachable state, kept in whatever layout the search filled. */
public interface Costs<S> {
  /** What {@link #unitsOf} and {@link #forEach} count in. */
  CostUnit unit();

  /** The least cost of {@code state} in units; empty if it was not reached. */
  OptionalLong unitsOf(S state);

  /** Gives each reached state with its units: cheapest first, and always in the same order. */
  void forEach(ObjLongConsumer<S> action);

  /** The least cost of {@code state}; empty if it was not reached. */
  default Optional<BigDecimal> costOf(S state) {
    OptionalLong units = unitsOf(state);
    return units.isPresent() ? Optional.of(unit().toCost(units.getAsLong())) : Optional.empty();
  }

  /** A copy, in the order of {@link #forEach}. */
  default Map<S, BigDecimal> toMap() {
    Map<S, BigDecimal> costs = new LinkedHashMap<>();
    forEach((state, units) -> costs.put(state, unit().toCost(units)));
    return costs;
  }
}
