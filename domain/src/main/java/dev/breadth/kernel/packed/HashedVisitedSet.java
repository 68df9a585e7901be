package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Memory;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The visited set for states of any value. It probes a hash table directly while layers are narrow,
 * and hands wide ones to a {@link PartitionedExpansion}.
 *
 * <p>If moves are reversible, a move from depth {@code d} leads to depth {@code d - 1}, {@code d}
 * or {@code d + 1}, so all older states can be forgotten (Korf and others, "Frontier Search",
 * 2005). {@code seen} is then one table that is emptied now and then. Otherwise it holds every
 * state, until the first wide layer moves those to {@code parts}.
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
  private PackedSet seen;
  private PagedSet[] parts = {};
  private @Nullable PartitionedExpansion scatter;

  /** Takes over {@code seeds}, the states at depth 0. */
  HashedVisitedSet(PackedSet seeds, Expander expander, boolean forgets, int threads) {
    this.seen = seeds;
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
    seen.forEach(action);
    for (PagedSet part : parts) {
      part.forEach(action);
    }
  }

  private void probe(PackedList current, PackedList next) {
    for (int from = 0; from < current.size(); from += Expander.BATCH) {
      int before = next.size();
      MoveBuffer reached = expander.expandBatch(current, from);
      long[] words = reached.words();
      for (int at = 0, end = reached.length(); at < end; at += next.width) {
        if (parts.length == 0 ? seen.add(words, at) : partOf(words, at).add(words, at)) {
          next.add(words, at);
        }
      }
      expander.counter.add(next.size() - before);
    }
  }

  private void forgetIfDue(PackedList previous, PackedList current, boolean stale) {
    int allowed = Math.max(FEWEST_WORTH_FORGETTING, 3 * (previous.size() + current.size()));
    if (stale || seen.size() > allowed) {
      seen.reset(allowed + current.size());
      seen.addAll(previous);
      seen.addAll(current);
    }
  }

  private PartitionedExpansion scatter() {
    if (scatter == null) {
      if (!forgets) {
        split();
      }
      scatter =
          new PartitionedExpansion(
              expander, threads, forgets ? Optional.empty() : Optional.of(parts));
    }
    return scatter;
  }

  private void split() {
    Memory.reserve(2L * seen.size() * expander.width * Long.BYTES, "the table of visited states");
    parts = new PagedSet[PackedSet.PARTS];
    Arrays.setAll(parts, _ -> new PagedSet(expander.width));
    seen.forEach((words, at) -> partOf(words, at).add(words, at));
    seen = new PackedSet(expander.width);
  }

  private PagedSet partOf(long[] words, int at) {
    return parts[PackedSet.partOf(words, at, expander.width)];
  }
}
