package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.HashMap;
import java.util.Map;

/**
 * The states that lie on shortest routes, by depth. They are found outwards from where the two
 * searches met: a state in a search's layer belongs if it is one move from a state found in the
 * layer before. That takes only a scan of each layer, so the searches need no index from state to
 * depth.
 */
final class RouteLayers {
  private static final int WIDEST_UNINDEXED = 16;
  private static final int SCANS_BEFORE_INDEXING = 32;

  private final PackedRules rules;
  private final LongSet scratch = new LongSet();
  private final LayerLog towardStarts;
  private final LayerLog towardGoals;
  private final int middle;
  private final Map<Integer, LongSet> indexes = new HashMap<>();
  private long scansLeft;

  private record Span(LongList states, int begin, int end) {
    int size() {
      return end - begin;
    }

    long get(int position) {
      return states.get(begin + position);
    }

    void fill(LongSet set) {
      set.reset(size());
      for (int index = begin; index < end; index++) {
        set.add(states.get(index));
      }
    }
  }

  RouteLayers(
      PackedRules rules, Budget budget, LayerLog fromStarts, LongList met, LayerLog fromGoals) {
    this.rules = rules;
    this.towardStarts = trace(met, fromStarts, Expander.backward(rules, budget));
    this.towardGoals = trace(met, fromGoals, Expander.forward(rules, budget));
    this.middle = towardStarts.layerCount() - 1;
    long size = (long) towardStarts.states().size() + towardGoals.states().size();
    this.scansLeft = SCANS_BEFORE_INDEXING * size;
  }

  ShortestPathDag dag() {
    return ShortestPathDag.within(rules, middle + towardGoals.layerCount() - 1, this::contains);
  }

  /** One route asks about each layer only a few times, so indexing waits until many are wanted. */
  private boolean contains(long state, int depth) {
    Span layer = layer(depth);
    if (layer.size() > WIDEST_UNINDEXED && scansLeft < 0) {
      return indexes.computeIfAbsent(depth, this::index).contains(state);
    }
    scansLeft -= layer.size();
    for (int position = 0; position < layer.size(); position++) {
      if (layer.get(position) == state) {
        return true;
      }
    }
    return false;
  }

  private LayerLog trace(LongList met, LayerLog frontier, Expander inward) {
    LayerLog traced = new LayerLog();
    traced.states().addAll(met);
    traced.closeLayer();
    for (int depth = frontier.layerCount() - 2; depth >= 0; depth--) {
      collectNeighbors(span(traced, traced.layerCount() - 1), inward);
      int before = traced.states().size();
      keepNeighbors(span(frontier, depth), traced.states());
      if (traced.states().size() == before) {
        throw Promises.brokenReverse(rules, "at " + rules.name(traced.states().get(before - 1)));
      }
      traced.closeLayer();
    }
    return traced;
  }

  private void collectNeighbors(Span layer, Expander inward) {
    scratch.reset(Math.max(scratch.size(), 2L * layer.size()));
    for (int position = 0; position < layer.size(); position++) {
      int moves = inward.expand(layer.get(position));
      for (int move = 0; move < moves; move++) {
        scratch.add(inward.get(move));
      }
    }
  }

  private void keepNeighbors(Span layer, LongList kept) {
    for (int position = 0; position < layer.size(); position++) {
      if (scratch.contains(layer.get(position))) {
        kept.add(layer.get(position));
      }
    }
  }

  private LongSet index(int depth) {
    LongSet index = new LongSet();
    layer(depth).fill(index);
    return index;
  }

  private Span layer(int depth) {
    return depth <= middle ? span(towardStarts, middle - depth) : span(towardGoals, depth - middle);
  }

  private static Span span(LayerLog log, int layer) {
    return new Span(log.states(), log.begin(layer), log.end(layer));
  }
}
