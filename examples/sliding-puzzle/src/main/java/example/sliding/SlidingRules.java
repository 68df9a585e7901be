package example.sliding;

import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The moves of the puzzle. A state is a board's {@linkplain Board#tiles tiles}. */
final class SlidingRules implements PackedRules {
  /** The gap changes places with the tile in {@code cell}. */
  private record Slide(String label, int cell) {}

  private final Board start;
  private final Board goal;
  private final Slide[][] slidesByGap;

  SlidingRules(Board start, Board goal) {
    this.start = start;
    this.goal = goal;
    this.slidesByGap = new Slide[start.cells()][];
    Arrays.setAll(slidesByGap, gap -> slides(gap, start.rows(), start.columns()));
  }

  private static Slide[] slides(int gap, int rows, int columns) {
    List<Slide> slides = new ArrayList<>();
    if (gap / columns > 0) {
      slides.add(new Slide("U", gap - columns));
    }
    if (gap / columns < rows - 1) {
      slides.add(new Slide("D", gap + columns));
    }
    if (gap % columns > 0) {
      slides.add(new Slide("L", gap - 1));
    }
    if (gap % columns < columns - 1) {
      slides.add(new Slide("R", gap + 1));
    }
    return slides.toArray(new Slide[0]);
  }

  @Override
  public List<Long> starts() {
    return List.of(start.tiles());
  }

  @Override
  public void packedMoves(long tiles, PackedMoves moves) {
    int gap = Board.gapOf(tiles);
    for (Slide slide : slidesByGap[gap]) {
      long tile = (tiles >>> (4 * slide.cell())) & 15;
      moves.add(slide.label(), tiles ^ (tile << (4 * slide.cell())) ^ (tile << (4 * gap)));
    }
  }

  @Override
  public boolean isPackedGoal(long tiles) {
    return tiles == goal.tiles();
  }

  @Override
  public Optional<List<Long>> goals() {
    return Optional.of(List.of(goal.tiles()));
  }

  @Override
  public boolean isReversible() {
    return true;
  }

  @Override
  public Optional<NoRoute> obstacle() {
    return start.canReach(goal) ? Optional.empty() : Optional.of(NoRoute.UNREACHABLE);
  }

  @Override
  public Optional<ToDoubleFunction<Long>> estimate() {
    return Optional.of(SlidingEstimate.between(start, goal));
  }

  @Override
  public boolean mayHaveCosts() {
    return false;
  }

  @Override
  public List<String> boardLines(Long tiles) {
    return new Board(start.rows(), start.columns(), tiles).lines();
  }

  @Override
  public String name(Long tiles) {
    return new Board(start.rows(), start.columns(), tiles).toString();
  }
}
