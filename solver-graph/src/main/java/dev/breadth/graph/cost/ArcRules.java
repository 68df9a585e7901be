package dev.breadth.graph.cost;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.NarrowLongs;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.Rules;
import dev.breadth.graph.search.GraphView;
import java.util.List;
import java.util.OptionalLong;

/**
 * A move follows an arc, and has that arc's cost. Avoided vertices need no test here, since a
 * search gives them no label.
 */
final class ArcRules implements PackedRules {
  private final GraphView view;
  private final Rules<Integer> named;
  private final NarrowLongs prices;

  /**
   * {@code named} are the same rules over vertices as objects, which say where routes start and
   * end.
   */
  ArcRules(GraphView view, Rules<Integer> named) {
    this.view = view;
    this.named = named;
    this.prices = view.out().costs().orElseThrow().units();
  }

  @Override
  public List<Long> starts() {
    return Views.map(named.starts(), Integer::longValue);
  }

  @Override
  public void packedMoves(long from, PackedMoves moves) {
    Adjacency out = view.out();
    for (int arc = out.offsets()[(int) from], end = out.offsets()[(int) from + 1];
        arc < end;
        arc++) {
      moves.add("", out.targets()[arc], prices.get(arc));
    }
  }

  @Override
  public boolean isPackedGoal(long vertex) {
    return named.isGoal((int) vertex);
  }

  @Override
  public OptionalLong stateBound() {
    return OptionalLong.of(view.vertexBound());
  }

  @Override
  public boolean hasLabels() {
    return false;
  }
}
