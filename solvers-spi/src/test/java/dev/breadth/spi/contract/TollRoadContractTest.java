package dev.breadth.spi.contract;

import dev.breadth.spi.Solver;
import java.util.List;

/** Rules with costs: decimals that tie, free cycles, a first cost that comes late, and no end. */
class TollRoadContractTest extends SolverContract {
  @Override
  protected Solver solver() {
    return new TollRoad();
  }

  @Override
  protected int enoughStates() {
    return 200;
  }

  @Override
  protected List<Example> examples() {
    return List.of(
        Example.of("--to 0").cost(0),
        Example.of("--to 2").cost(2),
        Example.of("--to 7").cost(4.3),
        Example.of("--to 12").cost(4.7),
        Example.of("--to 99").cost(11.9));
  }
}
