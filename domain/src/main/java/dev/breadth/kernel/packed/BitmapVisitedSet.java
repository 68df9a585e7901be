package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.StateTables;
import dev.breadth.kernel.parallel.Team;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;

/**
 * The visited set for bounded states: {@code seen} has a bit for each. Threads share out a wide
 * layer in chunks, and a new state belongs to the one that sets its bit.
 */
final class BitmapVisitedSet implements VisitedSet {
  private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);
  private static final int CHUNK = 16 * Expander.BATCH;
  private static final int STATES_PER_THREAD = 1 << 13;

  /** Clearing this many bits costs about as much as hashing one state. */
  private static final int BITS_PER_STATE = 512;

  private final long bound;
  private final long[] seen;
  private final Expander expander;
  private final int threads;
  private final List<Worker> workers = new ArrayList<>();

  private record Worker(Expander expander, PackedList fresh) {}

  BitmapVisitedSet(long bound, Expander expander, int threads) {
    this.bound = bound;
    this.seen = new long[(int) words(bound)];
    this.expander = expander;
    this.threads = threads;
  }

  /** Whether a search that has reached so many states should change to bits, and can. */
  static boolean isWorthwhile(long bound, long reached) {
    return reached >= bound / BITS_PER_STATE
        && words(bound) <= Memory.MAX_ARRAY_LENGTH
        && words(bound) * Long.BYTES <= Memory.available() / 4;
  }

  private static long words(long bound) {
    return Math.max(0, bound) / Long.SIZE + 1;
  }

  /** Marks a state as seen, and says whether it is new. For one thread at a time. */
  boolean mark(long state) {
    int word = wordOf(state);
    long before = seen[word];
    seen[word] = before | (1L << state);
    return (before & (1L << state)) == 0;
  }

  @Override
  public void advance(Layer previous, Layer current, Layer next) {
    PackedList states = current.whole();
    int members = Math.min(threads, states.size() / STATES_PER_THREAD);
    if (members > 1) {
      advanceTogether(members, states, next.whole());
      return;
    }
    for (int from = 0; from < states.size(); from += Expander.BATCH) {
      expandBatch(expander, states, from, next.whole(), /* shared= */ false);
    }
  }

  private void advanceTogether(int members, PackedList states, PackedList next) {
    while (workers.size() < members) {
      workers.add(new Worker(expander.copy(), new PackedList(1)));
    }
    Team.forEach(
        members,
        (states.size() - 1) / CHUNK + 1,
        (member, chunk) -> expandChunk(workers.get(member), states, chunk * CHUNK));
    for (Worker worker : workers) {
      next.addAll(worker.fresh());
      worker.fresh().clear();
      worker.expander().counter.flush();
    }
  }

  private void expandChunk(Worker worker, PackedList states, int begin) {
    int end = begin + Math.min(CHUNK, states.size() - begin);
    for (int from = begin; from < end; from += Expander.BATCH) {
      expandBatch(worker.expander(), states, from, worker.fresh(), /* shared= */ true);
    }
  }

  private void expandBatch(
      Expander own, PackedList states, int from, PackedList fresh, boolean shared) {
    int before = fresh.size();
    MoveBuffer reached = own.expandBatch(states, from);
    long[] ends = reached.words();
    for (int move = 0, moves = reached.length(); move < moves; move++) {
      if (shared ? claim(ends[move]) : mark(ends[move])) {
        fresh.add(ends, move);
      }
    }
    own.counter.add(fresh.size() - before);
  }

  private boolean claim(long state) {
    int word = wordOf(state);
    long bit = 1L << state;
    return (seen[word] & bit) == 0 && ((long) WORDS.getAndBitwiseOr(seen, word, bit) & bit) == 0;
  }

  private int wordOf(long state) {
    return (int) (StateTables.withinBound(state, bound) >>> 6);
  }
}
