package dev.breadth.domain.grid;

import java.math.BigDecimal;

/** How many times as much as a straight move a diagonal one costs. */
public sealed interface Diagonal {
  /** Exactly √2, which is its length. */
  Diagonal ROOT_TWO = new RootTwo();

  /** The kind of {@link #ROOT_TWO}. */
  record RootTwo() implements Diagonal {}

  /** A number from 0. */
  record Times(BigDecimal factor) implements Diagonal {
    public Times {
      factor = CellCosts.checked(factor);
    }
  }

  /** The factor is taken for the decimal that it prints as. */
  static Diagonal times(double factor) {
    return new Times(CellCosts.checked(factor));
  }
}
