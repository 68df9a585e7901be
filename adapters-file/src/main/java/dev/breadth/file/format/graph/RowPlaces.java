package dev.breadth.file.format.graph;

import dev.breadth.domain.failure.BadInputException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongUnaryOperator;

/**
 * Turns the place of a row into its file and line. A place is a block of the input above a line
 * within that block, since threads that share a file learn their line numbers only at the end. The
 * blocks of all files of a table are numbered in one run.
 */
final class RowPlaces {
  private record PartLines(String name, LongUnaryOperator lineOfPlace) {}

  /** By their first blocks. */
  private final NavigableMap<Integer, PartLines> files = new TreeMap<>();

  private final AtomicInteger lastBlock = new AtomicInteger(-1);

  /** Begins a file whose places are its lines, and gives its first block. */
  int begin(String name) {
    int first = lastBlock.incrementAndGet();
    locate(first, name, place -> place);
    return first;
  }

  void locate(int firstBlock, String name, LongUnaryOperator lineOfPlace) {
    files.put(firstBlock, new PartLines(name, lineOfPlace));
  }

  void use(int block) {
    lastBlock.accumulateAndGet(block, Math::max);
  }

  BadInputException mistakeAt(long place, String problem) {
    Map.Entry<Integer, PartLines> file = files.floorEntry((int) (place >> Integer.SIZE));
    return BadInputException.at(
        file.getValue().name(),
        file.getValue().lineOfPlace().applyAsLong(place - RowWriter.place(file.getKey(), 0)),
        problem);
  }
}
