package dev.breadth.kernel.general;

import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.List;

/** The best routes among the states of a table. A node is a state's number there. */
public final class TableDag<S> implements ShortestPathDag {
  private final Rules<S> rules;
  private final StateTable<S> table;
  private final int steps;
  private final Membership layers;

  public TableDag(Rules<S> rules, StateTable<S> table, int steps, Membership layers) {
    this.rules = rules;
    this.table = table;
    this.steps = steps;
    this.layers = layers;
  }

  @Override
  public int steps() {
    return steps;
  }

  @Override
  public List<Long> starts() {
    return rules.starts().stream()
        .map(start -> (long) table.find(start))
        .filter(start -> layers.contains(start, 0))
        .toList();
  }

  @Override
  public void moves(long from, int depth, PackedMoves moves) {
    rules.moves(
        state(from),
        (label, to) -> {
          int next = table.find(to);
          if (next >= 0 && layers.contains(next, depth + 1)) {
            moves.add(label, next);
          }
        });
  }

  @Override
  public boolean hasLabels() {
    return rules.hasLabels();
  }

  @Override
  public String name(long node) {
    return rules.name(state(node));
  }

  public S state(long node) {
    return table.state((int) node);
  }
}
