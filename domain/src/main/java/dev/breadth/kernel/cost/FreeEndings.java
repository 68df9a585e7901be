package dev.breadth.kernel.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import java.util.List;
import java.util.OptionalLong;

/**
 * The node rules of a search that has found its cheapest goal. Free moves at that very cost may go
 * on for ever, so the search has not made them. Their ends get their labels here, as far as the
 * tracing of the routes looks.
 */
record FreeEndings<S>(BestFirst<S> search, long best, Budget budget) implements PackedRules {
  @Override
  public List<Long> starts() {
    return search.rules.starts();
  }

  @Override
  public void packedMoves(long from, PackedMoves moves) {
    if (search.costOf(from) != best) {
      search.rules.packedMoves(from, moves);
      return;
    }
    search.rules.packedMoves(
        from,
        (UnitMoves)
            (label, to, price) -> {
              if (price == 0 && search.costOf(to) > best) {
                search.label(search.state(to), best);
                budget.spend(1);
              }
              moves.add(label, to, price);
            });
  }

  @Override
  public boolean isPackedGoal(long node) {
    return search.rules.isPackedGoal(node);
  }

  @Override
  public OptionalLong stateBound() {
    return search.rules.stateBound();
  }

  @Override
  public boolean hasLabels() {
    return search.rules.hasLabels();
  }

  @Override
  public String name(Long node) {
    return search.rules.name(node);
  }
}
