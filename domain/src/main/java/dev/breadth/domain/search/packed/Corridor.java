package dev.breadth.domain.search.packed;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.rules.PackedRules;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongPredicate;

/**
 * The states that lie on shortest routes, by depth. It is traced outward from where the waves met:
 * a state of a wave's layer belongs if it is one move from the corridor's last layer. As that takes
 * only a scan of each layer, the waves need no index from state to depth.
 */
public final class Corridor {
  private static final int WIDEST_UNINDEXED = 16;
  private static final int SCANS_BEFORE_INDEXING = 32;

  private final PackedRules rules;
  private final LongSet scratch = new LongSet();
  private final Trail towardStarts;
  private final Trail towardGoals;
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

  Corridor(PackedRules rules, Budget budget, Trail fromStarts, LongList met, Trail fromGoals) {
    this.rules = rules;
    this.towardStarts = trace(met, fromStarts, Expander.backward(rules, budget));
    this.towardGoals = trace(met, fromGoals, Expander.forward(rules, budget));
    this.middle = towardStarts.layerCount() - 1;
    long size = (long) towardStarts.states().size() + towardGoals.states().size();
    this.scansLeft = SCANS_BEFORE_INDEXING * size;
  }

  /** The length of the shortest routes. */
  public int steps() {
    return middle + towardGoals.layerCount() - 1;
  }

  /** One route asks about each layer only a few times, so indexing waits until many are wanted. */
  public boolean contains(long state, int depth) {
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

  /** Tests for the states at one depth, until the next call. */
  public LongPredicate layerAt(int depth) {
    layer(depth).fill(scratch);
    return scratch::contains;
  }

  private Trail trace(LongList met, Trail wave, Expander inward) {
    Trail traced = new Trail();
    traced.states().addAll(met);
    traced.closeLayer();
    for (int depth = wave.layerCount() - 2; depth >= 0; depth--) {
      collectNeighbors(span(traced, traced.layerCount() - 1), inward);
      int before = traced.states().size();
      keepNeighbors(span(wave, depth), traced.states());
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

  private static Span span(Trail trail, int layer) {
    return new Span(trail.states(), trail.begin(layer), trail.end(layer));
  }
}
