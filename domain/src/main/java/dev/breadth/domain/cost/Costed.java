package dev.breadth.domain.cost;

import java.math.BigDecimal;
import java.util.function.Function;

/** A route, a count of routes or a visit, with the cost of getting there. */
public record Costed<T>(BigDecimal cost, T value) {
  public <R> Costed<R> map(Function<T, R> mapper) {
    return new Costed<>(cost, mapper.apply(value));
  }
}
