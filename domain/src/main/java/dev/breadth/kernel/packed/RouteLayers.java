package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Budget;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.general.StateTable;
import dev.breadth.kernel.general.TableDag;

/**
 * Finds the states that lie on shortest routes, outwards from where the two searches met. A state
 * in a search's layer belongs if it is one move from a state found in the layer before. That takes
 * only a scan of each layer, so the searches need no index from state to depth.
 */
final class RouteLayers<S> {
  private final PackedSpace<S> space;
  private final PackedSet neighbors;
  private final StateTable<S> table;

  /**
   * The states at depth {@code d} have the numbers from {@code bounds[d]} up to {@code bounds[d +
   * 1]}.
   */
  private final IntList bounds = new IntList();

  private RouteLayers(PackedSpace<S> space) {
    this.space = space;
    this.neighbors = new PackedSet(space.width);
    this.table = StateTable.of(space.rules);
    bounds.add(0);
  }

  static <S> TableDag<S> dag(
      PackedSpace<S> space,
      Budget budget,
      LayerLog fromStarts,
      PackedList met,
      LayerLog fromGoals) {
    RouteLayers<S> layers = new RouteLayers<>(space);
    LayerLog towardStarts = layers.trace(met, fromStarts, Expander.backward(space, budget));
    for (int layer = towardStarts.layerCount() - 1; layer > 0; layer--) {
      layers.number(towardStarts, layer);
    }
    LayerLog towardGoals = layers.trace(met, fromGoals, Expander.forward(space, budget));
    for (int layer = 0; layer < towardGoals.layerCount(); layer++) {
      layers.number(towardGoals, layer);
    }
    return new TableDag<>(space.rules, layers.table, layers.bounds.size() - 2, layers::contains);
  }

  private boolean contains(long number, int depth) {
    return number >= bounds.get(depth) && number < bounds.get(depth + 1);
  }

  private void number(LayerLog log, int layer) {
    for (int index = log.begin(layer); index < log.end(layer); index++) {
      table.add(space.unpack(log.states().page(index), log.states().offset(index)));
    }
    bounds.add(table.size());
  }

  private LayerLog trace(PackedList met, LayerLog searched, Expander inward) {
    LayerLog traced = new LayerLog(space.width);
    PackedList kept = traced.states();
    kept.addAll(met);
    traced.closeLayer();
    for (int depth = searched.layerCount() - 2; depth >= 0; depth--) {
      int before = kept.size();
      collectNeighbors(kept, traced.begin(traced.layerCount() - 1), inward);
      keepNeighbors(searched, depth, kept);
      if (kept.size() == before) {
        throw ReverseMoveCheck.brokenReverse(
            space, "at " + space.name(kept.page(before - 1), kept.offset(before - 1)));
      }
      traced.closeLayer();
    }
    return traced;
  }

  private void collectNeighbors(PackedList states, int begin, Expander inward) {
    neighbors.reset(Math.max(neighbors.size(), 2L * (states.size() - begin)));
    for (int from = begin; from < states.size(); from += Expander.BATCH) {
      MoveBuffer reached = inward.expandBatch(states, from);
      for (int at = 0; at < reached.length(); at += space.width) {
        neighbors.add(reached.words(), at);
      }
    }
  }

  private void keepNeighbors(LayerLog searched, int depth, PackedList kept) {
    PackedList states = searched.states();
    for (int index = searched.begin(depth), end = searched.end(depth); index < end; index++) {
      if (neighbors.contains(states.page(index), states.offset(index))) {
        kept.add(states.page(index), states.offset(index));
      }
    }
  }
}
