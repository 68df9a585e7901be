package example.sliding;

import dev.breadth.spi.Solver;
import dev.breadth.spi.contract.Example;
import dev.breadth.spi.contract.SolverContract;
import java.util.List;

final class SlidingPuzzleTest extends SolverContract {
  @Override
  protected Solver solver() {
    return new SlidingPuzzle();
  }

  @Override
  protected int enoughStates() {
    return 2_000;
  }

  @Override
  protected List<Example> examples() {
    return List.of(
        Example.of("--from 1,2,3/4,0,6/7,5,8").steps(2),
        Example.of("--from 8,6,7/2,5,4/3,0,1").steps(31),
        Example.of("--from 1,2/3,0 --to 0,3/2,1").steps(6),
        Example.of(
                "--from 4,5,7,2/9,14,12,13/0,3,6,11/8,1,15,10 --to 4,5,7,2/9,14,12,13/3,6,11,10/0,8,1,15")
            .steps(7),
        Example.of("--from 0,1,2,3").steps(3),
        Example.of("--from 0").steps(0),
        Example.of("--from 2,1,3/4,5,0").noRoute(),
        Example.of("--from 2/3/1/0").noRoute(),
        Example.of("--from 1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0").noRoute());
  }
}
