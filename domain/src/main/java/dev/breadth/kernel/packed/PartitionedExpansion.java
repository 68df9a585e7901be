package dev.breadth.kernel.packed;

import dev.breadth.kernel.parallel.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;

/**
 * Expands a wide layer with delayed duplicate detection (Korf, "Linear-Time Disk-Based Implicit
 * Graph Search", 2008), with the processor's cache in the role of memory.
 *
 * <p>First each thread makes moves and only appends the results to {@code outbox[part]}. Equal
 * states land in the same part, so then each part is checked for new states on its own, without
 * locks, in a table a thousandth of the size. Where states have many moves, the two phases take
 * turns, which keeps the outboxes in proportion to the layers.
 */
final class PartitionedExpansion {
  private static final long FEWEST_MOVES_A_ROUND = 1 << 20;
  private static final int STATES_PER_THREAD = 1 << 12;

  private final Expander original;
  private final int threads;
  private final Optional<PagedSet[]> allSeen;
  private final List<Worker> workers = new ArrayList<>();

  /** {@code allSeen} holds each part's states; it is empty if the last two layers will do. */
  PartitionedExpansion(Expander original, int threads, Optional<PagedSet[]> allSeen) {
    this.original = original;
    this.threads = threads;
    this.allSeen = allSeen;
  }

  /** As {@link VisitedSet#advance}, for layers that are split. */
  void advance(Layer previous, Layer current, Layer next) {
    int members = (int) Math.max(1, Math.min(threads, current.size() / STATES_PER_THREAD));
    while (workers.size() < members) {
      workers.add(new Worker());
    }
    AtomicInteger unexpanded = new AtomicInteger();
    while (unexpanded.get() < PackedSet.PARTS) {
      long held = previous.size() + current.size() + next.size();
      // Recalling the layers costs each round the same, so those rounds are longer.
      AtomicLong room =
          new AtomicLong(Math.max(FEWEST_MOVES_A_ROUND, allSeen.isPresent() ? held / 2 : 2 * held));
      Team.run(members, (_, member) -> workers.get(member).scatter(current, unexpanded, room));
      Layer.forEachPart(
          members,
          (member, part) -> workers.get(member).keepNewOfPart(part, previous, current, next));
    }
    workers.forEach(worker -> worker.expander.counter.flush());
  }

  private final class Worker {
    private final Expander expander = original.copy();
    private final PackedList[] outbox = PackedList.many(PackedSet.PARTS, original.width);
    private final PackedSet scratch = new PackedSet(original.width);

    void scatter(Layer current, AtomicInteger unexpanded, AtomicLong room) {
      while (room.get() > 0) {
        int part = unexpanded.getAndIncrement();
        if (part >= PackedSet.PARTS) {
          return;
        }
        room.addAndGet(-scatter(current.part(part)));
      }
    }

    private long scatter(PackedList states) {
      long total = 0;
      for (int from = 0; from < states.size(); from += Expander.BATCH) {
        MoveBuffer reached = expander.expandBatch(states, from);
        post(reached.words(), reached.length(), states.width);
        total += reached.length() / states.width;
      }
      return total;
    }

    private void post(long[] words, int end, int width) {
      for (int at = 0; at < end; at += width) {
        outbox[PackedSet.partOf(words, at, width)].add(words, at);
      }
    }

    void keepNewOfPart(int part, Layer previous, Layer current, Layer next) {
      PackedList fresh = next.part(part);
      int before = fresh.size();
      BiConsumer<PackedList, PackedList> keepNew =
          allSeen.isPresent()
              ? allSeen.get()[part]::addAll
              : recall(previous.part(part), current.part(part), fresh)::addAll;
      for (Worker sender : workers) {
        keepNew.accept(sender.outbox[part], fresh);
        sender.outbox[part].clear();
      }
      expander.counter.add(fresh.size() - before);
    }

    private PackedSet recall(PackedList previous, PackedList current, PackedList fresh) {
      // Parts are alike in size, so the last one tells how large this one will grow.
      long known = (long) previous.size() + current.size() + fresh.size();
      scratch.reset(Math.max(known, scratch.size()));
      scratch.addAll(previous);
      scratch.addAll(current);
      scratch.addAll(fresh);
      return scratch;
    }
  }
}
