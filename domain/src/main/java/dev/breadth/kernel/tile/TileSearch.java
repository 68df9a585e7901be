package dev.breadth.kernel.tile;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Views;
import dev.breadth.kernel.memo.Pool;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Breadth-first search of a {@link Terrain} with four, six or eight moves, of any mover size and
 * with any avoided cells. Starts and targets are positions; those where the mover cannot stand are
 * ignored.
 *
 * <p>The first search of a floor cuts it into tiles, at a bit a cell. After that a search costs in
 * line with the cells that it reaches. Any number of threads may search at once.
 */
public final class TileSearch {
  /** The steps to a target that was not reached. */
  public static final int UNREACHED = -1;

  private final Tiling tiling;
  private final Pool<TileFrontier> frontiers;
  private final Pool<DepthResidues> residuePool;
  private final Terrain terrain;

  /** What all searches of one floor with one set of moves share. */
  private record Shared(Tiling tiling, Pool<TileFrontier> frontiers, Pool<DepthResidues> residues) {
    Shared(Tiling tiling) {
      this(
          tiling,
          new Pool<>(() -> new TileFrontier(tiling)),
          new Pool<>(() -> new DepthResidues(tiling)));
    }
  }

  private TileSearch(Terrain terrain, Shared shared) {
    this.terrain = terrain;
    this.tiling = shared.tiling();
    this.frontiers = shared.frontiers();
    this.residuePool = shared.residues();
  }

  /** Whether this kernel can count the moves on a terrain. */
  public static boolean accepts(Terrain terrain) {
    return terrain.isFlat() && Tiling.forMoves(terrain.mover()).isPresent();
  }

  /** The search of a terrain that it {@linkplain #accepts accepts}. */
  public static TileSearch of(Terrain terrain) {
    Mover mover = terrain.mover();
    Floor floor = terrain.base();
    Object key = List.of(TileSearch.class, mover.moves(), mover.corners());
    return new TileSearch(
        terrain,
        floor.derived(
            key,
            Shared.class,
            () -> new Shared(Tiling.forMoves(mover).orElseThrow().apply(floor).filled())));
  }

  /** The fewest moves from any start to any target. */
  public Outcome<Long> steps(int[] starts, int[] targets, Budget budget) {
    return seek(starts, targets, budget, (frontier, _) -> (long) frontier.depth());
  }

  /**
   * Searches back from the targets to the nearest starts, and lets {@code reader} follow the
   * routes. They are valid only during that call.
   */
  public <T> Outcome<T> alongShortestRoutes(
      int[] starts, int[] targets, Budget budget, Function<ShortestPathDag, T> reader) {
    return seek(
        /* sources= */ targets,
        /* goals= */ starts,
        budget,
        (frontier, residues) ->
            reader.apply(new TileRoutes(terrain, starts, tiling, frontier, residues)));
  }

  private <T> Outcome<T> seek(
      int[] sources,
      int[] goals,
      Budget budget,
      BiFunction<TileFrontier, DepthResidues, T> reader) {
    return withGoals(
        sources,
        goals,
        budget,
        (frontier, residues) -> {
          while (frontier.hasLayer() && !residues.note(frontier)) {
            frontier.advance();
          }
          return frontier.hasLayer()
              ? Outcome.found(reader.apply(frontier, residues))
              : Outcome.<T>none(NoRoute.after(budget));
        });
  }

  /** The fewest moves to each target, or {@link #UNREACHED}. It stops at the last one. */
  public int[] stepsToEach(int[] starts, int[] targets, Budget budget) {
    int[] slots = new int[targets.length];
    Arrays.setAll(slots, at -> tiling.slot(targets[at]));
    int[] steps = new int[targets.length];
    Arrays.fill(steps, UNREACHED);
    return withGoals(
        starts,
        targets,
        budget,
        (frontier, residues) -> {
          for (int missing = targets.length;
              missing > 0 && frontier.hasLayer();
              frontier.advance()) {
            missing -= residues.note(frontier) ? noteArrivals(frontier, slots, steps) : 0;
          }
          return steps;
        });
  }

  private static int noteArrivals(TileFrontier frontier, int[] slots, int[] steps) {
    int arrivals = 0;
    for (int at = 0; at < slots.length; at++) {
      if (steps[at] == UNREACHED && frontier.hasReached(slots[at])) {
        steps[at] = frontier.depth();
        arrivals++;
      }
    }
    return arrivals;
  }

  private <T> T withGoals(
      int[] sources, int[] goals, Budget budget, BiFunction<TileFrontier, DepthResidues, T> work) {
    return frontiers.use(frontier ->
        residuePool.use(residues -> {
          residues.setGoals(goals);
          frontier.begin(sources, terrain.closed(), budget);
          T result = work.apply(frontier, residues);
          frontier.end(residues::clear);
          residues.clearGoals(goals);
          return result;
        }));
  }

  /** How many cells lie at each depth. */
  public List<Long> layers(int[] starts, Budget budget) {
    IntStream.Builder counts = IntStream.builder();
    sweep(starts, budget, frontier -> counts.add(frontier.cellCount()));
    int[] sizes = counts.build().toArray();
    return Views.of(sizes.length, depth -> (long) sizes[depth]);
  }

  public DepthField distances(int[] starts, Budget budget) {
    return distances(starts, budget, DepthLog.MOST_ENTRIES);
  }

  DepthField distances(int[] starts, Budget budget, int mostEntries) {
    DepthLog log = new DepthLog(tiling.open.length, mostEntries);
    sweep(starts, budget, log::add);
    return new DepthField(this, tiling, starts.clone(), log);
  }

  /**
   * For each position the next one on its first shortest route to a goal, or {@link
   * Terrain#NOWHERE}. Later changes of the floor do not affect it.
   */
  public IntUnaryOperator flowTo(int[] goals, Budget budget) {
    TileFlow flow = new TileFlow(tiling, terrain);
    sweep(goals, budget, flow::add);
    return flow::next;
  }

  /** Takes over that a position has opened or closed, on a floor that changes. */
  public void update(int position) {
    int slot = tiling.slot(position);
    long isOpen = tiling.floor.isOpen(position) ? 1 : 0;
    tiling.open[slot >>> 6] = (tiling.open[slot >>> 6] & ~(1L << slot)) | (isOpen << slot);
    frontiers.forEachIdle(frontier -> frontier.reload(slot >>> 6));
  }

  /** Allocates now what the first search would. */
  public void prepare() {
    frontiers.use(_ -> residuePool.use(residues -> residues));
  }

  /** Shows {@code visitor} each layer in turn. */
  void sweep(int[] starts, Budget budget, Consumer<TileFrontier> visitor) {
    frontiers.use(frontier -> {
      for (frontier.begin(starts, terrain.closed(), budget);
          frontier.hasLayer();
          frontier.advance()) {
        visitor.accept(frontier);
      }
      frontier.end(_ -> {});
      return frontier;
    });
  }
}
