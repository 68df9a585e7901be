package dev.breadth.domain.picture;

import dev.breadth.domain.budget.Budget;

/** A picture that is made only if it is wanted. */
@FunctionalInterface
public interface Drawing {
  /** The budget is the picture's own, so there is one even if the search used up its time. */
  Picture draw(Budget budget);
}
