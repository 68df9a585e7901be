package dev.breadth.cleaner.tour;

/**
 * A branching decision on how often tours enter a set of nodes: just once, or more. In corridors,
 * where many edges can replace one another, this divides the tours far better than one edge does.
 *
 * @param subtour the set's subtour cut, whose slack is the number of entries less one
 */
record EntryConstraint(Cut subtour, boolean isEnteredOnce) {
  int leastSlack() {
    return isEnteredOnce ? 0 : 1;
  }

  int mostSlack() {
    return isEnteredOnce ? 0 : subtour.limit();
  }
}
