package dev.breadth.grid.index;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Corners;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Mover;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.memo.Pool;

/**
 * Answers many fewest-steps queries on one floor, exactly, and from any number of threads.
 *
 * <p>Shortest routes bend only at corners ({@link CornerTable}). {@link Contraction} thins the
 * graph of those to a {@link Core}. A query makes an {@link UpwardSearch} from each end, and a
 * {@link CoreSearch} joins the two.
 */
public final class PairIndex {
  /** More steps than any route has, yet two of it add up without overflow. */
  static final int FAR = Integer.MAX_VALUE / 2;

  static final String PURPOSE = "the index for pairs";

  private final CornerTable corners;
  private final Pool<Query> queries;

  private PairIndex(CornerTable corners, Pool<Query> queries) {
    this.corners = corners;
    this.queries = queries;
  }

  /** Whether routes of this mover bend only at the corners of walls. */
  public static boolean accepts(Mover mover) {
    return !mover.wraps()
        && switch (mover.moves()) {
          case FOUR -> true;
          case EIGHT -> mover.corners() == Corners.NEVER;
          case KNIGHT, HEX_ODD_R, HEX_EVEN_R, HEX_ODD_Q, HEX_EVEN_Q -> false;
        };
  }

  /**
   * Builds the index.
   *
   * @param diagonals whether there are eight moves of one step each, where a diagonal may pass no
   *     wall, or only four
   * @param checkpoint is run now and then on the calling thread, and may throw to give up
   * @throws LimitException if the heap has no room for it
   */
  public static PairIndex build(Floor floor, boolean diagonals, int threads, Runnable checkpoint) {
    checkpoint.run();
    CornerTable corners = new CornerTable(floor, diagonals);
    Memory.reserve((long) corners.count() * Integer.BYTES, PURPOSE);
    int[] cells = corners.cells();
    CornerGraph links = CornerGraph.between(corners, cells, checkpoint);
    int[] rounds = Contraction.contract(links, checkpoint);
    Core core = new Core(links, rounds, cells);
    Landmarks landmarks = Landmarks.place(core, floor.stride(), threads, checkpoint);
    return new PairIndex(
        corners,
        new Pool<>(
            () ->
                new Query(
                    new UpwardSearch(corners, links, rounds, core),
                    new UpwardSearch(corners, links, rounds, core),
                    new CoreSearch(core, new Potential(landmarks, floor.stride(), diagonals)))));
  }

  /**
   * The fewest steps between two open cells, given by their indexes, or -1 if there is no route.
   */
  public int steps(int fromIndex, int toIndex) {
    int steps = corners.directSteps(fromIndex, toIndex);
    if (steps == FAR) {
      steps = queries.use(query -> query.steps(fromIndex, toIndex));
    }
    return steps == FAR ? -1 : steps;
  }

  /** One thread's scratch space. */
  private record Query(UpwardSearch start, UpwardSearch target, CoreSearch search) {
    int steps(int from, int to) {
      IntList exits = start.from(from);
      IntList entrances = target.from(to);
      return search.steps(from, exits, to, entrances, start.meet(target));
    }
  }
}
