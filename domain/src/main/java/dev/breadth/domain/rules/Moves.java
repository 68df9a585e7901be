package dev.breadth.domain.rules;

/** Takes the moves that {@link Rules} offer from one state. */
@FunctionalInterface
public interface Moves<S> {
  /** A move that costs 1. */
  void add(String label, S to);

  /**
   * A move with a whole cost from 0, counted in the rules' {@linkplain Rules#costUnit unit} if they
   * state one.
   */
  default void add(String label, S to, long cost) {
    throw new CostedMoveException();
  }

  /**
   * A move with a cost from 0, which is taken for the decimal that it prints as, so 0.1 + 0.2 ties
   * with 0.3.
   */
  default void add(String label, S to, double cost) {
    throw new CostedMoveException();
  }

  /** Passes every move on to {@code taker}, without its cost. */
  static <S> Moves<S> ignoringCosts(Moves<S> taker) {
    return new Moves<>() {
      @Override
      public void add(String label, S to) {
        taker.add(label, to);
      }

      @Override
      public void add(String label, S to, long cost) {
        taker.add(label, to);
      }

      @Override
      public void add(String label, S to, double cost) {
        taker.add(label, to);
      }
    };
  }
}
