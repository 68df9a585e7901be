package dev.breadth.kernel.packed;

import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.kernel.collection.Words;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * Gathers where moves lead, end to end in one array. The rules thus only ever call this one class,
 * which the compiler can inline, and the table probes that follow can overlap in memory.
 */
@SuppressWarnings("overloads") // Nobody calls the two andThen methods that it inherits.
final class MoveBuffer implements PackedMoves, LongConsumer, Moves<long[]>, Consumer<long[]> {
  private final int width;
  private long[] words;
  private int length;

  MoveBuffer(int width) {
    this.width = width;
    this.words = new long[16 * width];
  }

  /** The array whose first {@link #length} words are the states. Growing replaces it. */
  long[] words() {
    return words;
  }

  int length() {
    return length;
  }

  void clear() {
    length = 0;
  }

  @Override
  public void add(String label, long to) {
    accept(to);
  }

  @Override
  public void add(String label, long[] to) {
    accept(to);
  }

  @Override
  public void accept(long state) {
    makeRoom();
    words[length++] = state;
  }

  @Override
  public void accept(long[] state) {
    makeRoom();
    Words.copy(Words.ofWidth(state, width), 0, words, length, width);
    length += width;
  }

  private void makeRoom() {
    if (length == words.length) {
      words = Arrays.copyOf(words, 2 * length);
    }
  }
}
