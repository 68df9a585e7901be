package example.sliding;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.spi.Request;
import dev.breadth.spi.RulesSolver;
import dev.breadth.spi.option.Option;
import java.util.List;
import java.util.Optional;

/** The 8-puzzle, the 15-puzzle and their relatives of up to 16 cells. */
public final class SlidingPuzzle implements RulesSolver {
  private static final Option<Board> FROM =
      Option.single(
              "--from",
              "BOARD",
              "The start, such as 1,2,3/4,5,6/7,0,8; 0 is the gap.",
              Board::parse)
          .required();
  private static final Option<Optional<Board>> TO =
      Option.single(
              "--to", "BOARD", "The target. Default: the tiles in order, gap last.", Board::parse)
          .optional();

  @Override
  public String id() {
    return "sliding";
  }

  @Override
  public String summary() {
    return "Slide tiles into order; the moves U, D, L and R are the gap's.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "breadth sliding path --from 1,2,3/4,0,6/7,5,8",
        "breadth sliding layers --from 1,2,3/4,5,6/7,8,0");
  }

  @Override
  public List<Option<?>> options() {
    return List.of(FROM, TO);
  }

  @Override
  public PackedRules rules(Request request) {
    Board start = request.get(FROM);
    Board goal = request.get(TO).orElseGet(start::ordered);
    if (start.rows() != goal.rows() || start.columns() != goal.columns()) {
      throw new BadInputException(
          "--from is " + start.shape() + " and --to is " + goal.shape() + "; give both one shape");
    }
    return new SlidingRules(start, goal);
  }
}
