package dev.breadth.spi.contract;

import dev.breadth.spi.Solver;
import java.util.List;

/** A sound solver passes the whole contract. */
class RingContractTest extends SolverContract {
  @Override
  protected Solver solver() {
    return new Ring();
  }

  @Override
  protected List<Example> examples() {
    return List.of(
        Example.of("--to 0").steps(0),
        Example.of("--to 8").steps(3),
        Example.of("--to=23").steps(6),
        Example.of("--to 77").noRoute());
  }
}
