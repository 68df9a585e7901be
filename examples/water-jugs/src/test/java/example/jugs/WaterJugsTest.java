package example.jugs;

import dev.breadth.spi.Solver;
import dev.breadth.spi.contract.Example;
import dev.breadth.spi.contract.SolverContract;
import java.util.List;

final class WaterJugsTest extends SolverContract {
  @Override
  protected Solver solver() {
    return new WaterJugs();
  }

  @Override
  protected List<Example> examples() {
    return List.of(
        Example.of("--a 3 --b 5 --goal 4").steps(6),
        Example.of("--a 4 --b 9 --goal 6").steps(8),
        Example.of("--goal 0").steps(0),
        Example.of("--a 2 --b 6 --goal 5").noRoute());
  }
}
