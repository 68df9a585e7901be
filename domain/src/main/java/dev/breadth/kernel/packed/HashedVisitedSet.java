package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Memory;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The visited set for states of any value. It probes a hash table directly while layers are narrow,
 * and hands wide ones to a {@link PartitionedExpansion}.
 *
 * <p>If moves are reversible, a move from depth {@code d} leads to depth {@code d - 1}, {@code d}
 * or {@code d + 1}, so all older states can be forgotten (Korf and others, "Frontier Search",
 * 2005). {@code seen} is then one table that is emptied now and then. Otherwise it holds every
 * state, and is split into a table for each part at the first wide layer.
 */
final class HashedVisitedSet implements VisitedSet {
  /** From this width on, a layer outgrows the nearest caches and is worth sharing out. */
  private static final int WIDE = 1 << 14;

  /** Well below {@link #WIDE}, so that layers near that width are not regrouped at every step. */
  private static final int NARROW = WIDE / 4;

  private static final int FEWEST_WORTH_FORGETTING = 256;

  private final Expander expander;
  private final boolean forgets;
  private final int threads;
  private PackedSet[] seen;
  private @Nullable PartitionedExpansion scatter;

  /** Takes over {@code seeds}, the states at depth 0. */
  HashedVisitedSet(PackedSet seeds, Expander expander, boolean forgets, int threads) {
    this.seen = new PackedSet[] {seeds};
    this.expander = expander;
    this.forgets = forgets;
    this.threads = threads;
  }

  @Override
  public void advance(Layer previous, Layer current, Layer next) {
    boolean wasWide = current.isSplit();
    if (current.size() >= (wasWide ? NARROW : WIDE)) {
      previous.split();
      current.split();
      next.split();
      scatter().advance(previous, current, next);
      return;
    }
    if (wasWide) {
      previous.join();
      current.join();
      next.join();
    }
    if (forgets) {
      forgetIfDue(previous.whole(), current.whole(), /* stale= */ wasWide);
    }
    probe(current.whole(), next.whole());
  }

  /** Gives the states that it remembers. The last two layers need not be among them. */
  void forEachSeen(PackedSet.Visitor action) {
    for (PackedSet table : seen) {
      table.forEach(action);
    }
  }

  private void probe(PackedList current, PackedList next) {
    for (int from = 0; from < current.size(); from += Expander.BATCH) {
      int before = next.size();
      MoveBuffer reached = expander.expandBatch(current, from);
      long[] words = reached.words();
      for (int at = 0, end = reached.length(); at < end; at += next.width) {
        if (seen[seen.length == 1 ? 0 : PackedSet.partOf(words, at, next.width)].add(words, at)) {
          next.add(words, at);
        }
      }
      expander.found(next.size() - before);
    }
  }

  private void forgetIfDue(PackedList previous, PackedList current, boolean stale) {
    int allowed = Math.max(FEWEST_WORTH_FORGETTING, 3 * (previous.size() + current.size()));
    if (stale || seen[0].size() > allowed) {
      seen[0].reset(allowed + current.size());
      seen[0].addAll(previous);
      seen[0].addAll(current);
    }
  }

  private PartitionedExpansion scatter() {
    if (scatter == null) {
      if (!forgets) {
        seen = split(seen[0], expander.width);
      }
      scatter =
          new PartitionedExpansion(
              expander, threads, forgets ? Optional.empty() : Optional.of(seen));
    }
    return scatter;
  }

  private static PackedSet[] split(PackedSet whole, int width) {
    Memory.reserve(4L * whole.size() * width * Long.BYTES, "the table of visited states");
    PackedSet[] parts = new PackedSet[PackedSet.PARTS];
    for (int part = 0; part < parts.length; part++) {
      parts[part] = new PackedSet(width);
      parts[part].reset(whole.size() / parts.length);
    }
    whole.forEach((words, at) -> parts[PackedSet.partOf(words, at, width)].add(words, at));
    return parts;
  }
}
