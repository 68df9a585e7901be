package dev.breadth.domain.grid.tile;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.memo.Pool;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Views;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Breadth-first search of a {@link Terrain} with four or eight moves, of any mover size and with
 * any avoided cells. Starts and targets are positions; those where the mover cannot stand are
 * ignored.
 *
 * <p>The first search of a floor cuts it into tiles, at a bit a cell. After that a search costs in
 * line with the cells that it reaches. Any number of threads may search at once.
 */
public final class TileSearch {
  /** The steps to a target that was not reached. */
  public static final int UNREACHED = -1;

  private final Tiling tiling;
  private final Pool<Wave> waves;
  private final Pool<Marks> marksPool;
  private final int[] closed;

  private TileSearch(Tiling tiling, Pool<Wave> waves, Pool<Marks> marksPool, int[] closed) {
    this.tiling = tiling;
    this.waves = waves;
    this.marksPool = marksPool;
    this.closed = closed;
  }

  /** False for knights and for joined edges. */
  public static boolean supports(Mover mover) {
    return mover.moves() != MoveSet.KNIGHT && !mover.wraps();
  }

  /** The search of a terrain whose mover it {@linkplain #supports supports}. */
  public static TileSearch of(Terrain terrain) {
    Mover mover = terrain.mover();
    if (!supports(mover)) {
      throw new IllegalArgumentException("tiles cannot search for " + mover);
    }
    Object key =
        List.of(TileSearch.class, mover.moves() == MoveSet.FOUR ? MoveSet.FOUR : mover.corners());
    TileSearch shared =
        terrain
            .base()
            .memo()
            .get(key, TileSearch.class, () -> on(Tiling.of(terrain.base(), mover)));
    return new TileSearch(shared.tiling, shared.waves, shared.marksPool, terrain.closed());
  }

  private static TileSearch on(Tiling tiling) {
    return new TileSearch(
        tiling,
        new Pool<>(() -> new Wave(tiling)),
        new Pool<>(() -> new Marks(tiling)),
        new int[0]);
  }

  /** The fewest moves from any start to any target. */
  public Outcome<Long> steps(int[] starts, int[] targets, Budget budget) {
    return seek(starts, targets, budget, slope -> (long) slope.steps());
  }

  /**
   * Searches back from the targets to the nearest starts, and lets {@code reader} follow the
   * routes.
   */
  public <T> Outcome<T> slope(
      int[] starts, int[] targets, Budget budget, Function<Slope, T> reader) {
    return seek(/* sources= */ targets, /* goals= */ starts, budget, reader);
  }

  private <T> Outcome<T> seek(
      int[] sources, int[] goals, Budget budget, Function<Slope, T> reader) {
    return withGoals(
        sources,
        goals,
        budget,
        (wave, marks) -> {
          while (wave.hasLayer() && !marks.note(wave)) {
            wave.advance();
          }
          return wave.hasLayer()
              ? Outcome.found(reader.apply(new Slope(tiling, wave, marks)))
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
        (wave, marks) -> {
          for (int missing = targets.length; missing > 0 && wave.hasLayer(); wave.advance()) {
            missing -= marks.note(wave) ? noteArrivals(wave, slots, steps) : 0;
          }
          return steps;
        });
  }

  private static int noteArrivals(Wave wave, int[] slots, int[] steps) {
    int arrivals = 0;
    for (int at = 0; at < slots.length; at++) {
      if (steps[at] == UNREACHED && wave.hasReached(slots[at])) {
        steps[at] = wave.depth();
        arrivals++;
      }
    }
    return arrivals;
  }

  private <T> T withGoals(
      int[] sources, int[] goals, Budget budget, BiFunction<Wave, Marks, T> work) {
    return waves.use(
        wave ->
            marksPool.use(
                marks -> {
                  marks.setGoals(goals);
                  wave.begin(sources, closed, budget);
                  T result = work.apply(wave, marks);
                  wave.end(marks::clear);
                  marks.clearGoals(goals);
                  return result;
                }));
  }

  /** How many cells lie at each depth. */
  public List<Long> layers(int[] starts, Budget budget) {
    IntStream.Builder counts = IntStream.builder();
    sweep(starts, budget, wave -> counts.add(wave.cellCount()));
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

  /** Shows {@code visitor} each layer in turn. */
  void sweep(int[] starts, Budget budget, Consumer<Wave> visitor) {
    waves.use(
        wave -> {
          for (wave.begin(starts, closed, budget); wave.hasLayer(); wave.advance()) {
            visitor.accept(wave);
          }
          wave.end(tile -> {});
          return wave;
        });
  }
}
