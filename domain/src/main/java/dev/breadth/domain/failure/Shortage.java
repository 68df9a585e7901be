package dev.breadth.domain.failure;

/** What ran out when a search gave up, so that a caller can tell which limit to raise. */
public sealed interface Shortage {
  /** The budget's time. */
  record Time() implements Shortage {}

  /** The budget's number of states. */
  record States() implements Shortage {}

  /** The heap, which would have to hold at least so many bytes. */
  record Heap(long bytes) implements Shortage {}

  /** The room in a table of fixed size. A search that looks less deep may fit. */
  record Capacity() implements Shortage {}
}
