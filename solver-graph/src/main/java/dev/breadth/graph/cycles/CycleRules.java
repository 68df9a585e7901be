package dev.breadth.graph.cycles;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.ArcCosts;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.graph.search.GraphView;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The rules whose routes are the cycles through one vertex. A route starts at a state of its own,
 * which stands for that vertex, and ends at the vertex itself.
 *
 * @param firstArc in an undirected graph, the arc by which a route leaves; it may not come back
 *     along that edge. A directed graph needs no such rule, so its routes leave by any arc
 */
record CycleRules(GraphView view, int vertex, OptionalInt firstArc) implements Rules<Integer> {
  private static final int LEAVING = -1;

  @Override
  public List<Integer> starts() {
    return List.of(LEAVING);
  }

  @Override
  public void moves(Integer from, Moves<Integer> moves) {
    Adjacency out = view.out();
    if (from == LEAVING && firstArc.isPresent()) {
      offer(firstArc.getAsInt(), moves);
      return;
    }
    boolean mayReturn = firstArc.isEmpty() || from != out.targets()[firstArc.getAsInt()];
    for (int arc = out.offsets()[vertexOf(from)]; arc < out.offsets()[vertexOf(from) + 1]; arc++) {
      if (mayReturn || out.targets()[arc] != vertex) {
        offer(arc, moves);
      }
    }
  }

  private void offer(int arc, Moves<Integer> moves) {
    int to = view.out().targets()[arc];
    Optional<ArcCosts> costs = view.out().costs();
    if (view.avoids(to)) {
      return;
    }
    if (costs.isPresent()) {
      moves.add("", to, costs.get().units().get(arc));
    } else {
      moves.add("", to);
    }
  }

  int vertexOf(int state) {
    return state == LEAVING ? vertex : state;
  }

  @Override
  public Optional<CostUnit> costUnit() {
    return view.out().costs().map(ArcCosts::unit);
  }

  @Override
  public boolean isGoal(Integer state) {
    return state == vertex;
  }

  @Override
  public boolean hasLabels() {
    return false;
  }
}
