package dev.breadth.kernel.packed;

import dev.breadth.kernel.parallel.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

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
  private final Optional<LongSet[]> allSeen;
  private final List<Worker> workers = new ArrayList<>();

  /** {@code allSeen} holds each part's states; it is empty if the last two layers will do. */
  PartitionedExpansion(Expander original, int threads, Optional<LongSet[]> allSeen) {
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
    while (unexpanded.get() < LongSet.PARTS) {
      long held = previous.size() + current.size() + next.size();
      AtomicLong room = new AtomicLong(Math.max(FEWEST_MOVES_A_ROUND, 2 * held));
      Team.run(members, (team, member) -> workers.get(member).scatter(current, unexpanded, room));
      Layer.forEachPart(
          members,
          (member, part) -> workers.get(member).keepNewOfPart(part, previous, current, next));
    }
    workers.forEach(worker -> worker.expander.settle());
  }

  private final class Worker {
    private final Expander expander = original.copy();
    private final LongList[] outbox = LongList.many(LongSet.PARTS);
    private final LongSet scratch = new LongSet();

    void scatter(Layer current, AtomicInteger unexpanded, AtomicLong room) {
      while (room.get() > 0) {
        int part = unexpanded.getAndIncrement();
        if (part >= LongSet.PARTS) {
          return;
        }
        room.addAndGet(-scatter(current.part(part)));
      }
    }

    private long scatter(LongList states) {
      long total = 0;
      for (int from = 0; from < states.size(); from += Expander.BATCH) {
        int moves = expander.expandBatch(states, from);
        post(moves);
        total += moves;
      }
      return total;
    }

    private void post(int moves) {
      for (int move = 0; move < moves; move++) {
        long state = expander.get(move);
        outbox[LongSet.partOf(state)].add(state);
      }
    }

    void keepNewOfPart(int part, Layer previous, Layer current, Layer next) {
      LongList fresh = next.part(part);
      int before = fresh.size();
      LongSet seen =
          allSeen.isPresent()
              ? allSeen.get()[part]
              : recall(previous.part(part), current.part(part), fresh);
      for (Worker sender : workers) {
        keepNew(sender.outbox[part], seen, fresh);
        sender.outbox[part].clear();
      }
      expander.found(fresh.size() - before);
    }

    private LongSet recall(LongList previous, LongList current, LongList fresh) {
      // Parts are alike in size, so the last one tells how large this one will grow.
      long known = (long) previous.size() + current.size() + fresh.size();
      scratch.reset(Math.max(known, scratch.size()));
      scratch.addAll(previous);
      scratch.addAll(current);
      scratch.addAll(fresh);
      return scratch;
    }
  }

  private static void keepNew(LongList candidates, LongSet seen, LongList fresh) {
    for (int index = 0, size = candidates.size(); index < size; index++) {
      long state = candidates.get(index);
      if (seen.add(state)) {
        fresh.add(state);
      }
    }
  }
}
