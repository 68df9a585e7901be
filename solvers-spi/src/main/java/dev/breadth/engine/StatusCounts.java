package dev.breadth.engine;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.text.Plural;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;

/** Counts results by status. One thread adds; any may watch the total. */
public final class StatusCounts {
  private static final Status[] STATUSES = Status.values();

  private final long[] counts = new long[STATUSES.length];
  private final AtomicLong total = new AtomicLong();

  private boolean lackedMemory;

  public void add(Answer answer) {
    add(answer.status());
    lackedMemory |= Remedies.isHeapFull(answer);
  }

  /** Whether memory ran out for any of the answers. */
  boolean lackedMemory() {
    return lackedMemory;
  }

  @SuppressWarnings("EnumOrdinal") // It is a table by status, filled millions of times a second.
  public void add(Status status) {
    counts[status.ordinal()]++;
    total.lazySet(total.getPlain() + 1);
  }

  public void addAll(StatusCounts other) {
    for (int index = 0; index < counts.length; index++) {
      counts[index] += other.counts[index];
    }
    total.lazySet(total.getPlain() + other.total());
  }

  public long total() {
    return total.get();
  }

  /** {@code SOLVED} if there is none. */
  public Status worst() {
    int index = counts.length - 1;
    while (index > 0 && counts[index] == 0) {
      index--;
    }
    return STATUSES[index];
  }

  /** Such as {@code "7 results: 5 solved, 2 limit"}. */
  public String summary() {
    StringJoiner parts = new StringJoiner(", ", Plural.of(total(), "result") + ": ", "");
    for (int index = 0; index < counts.length; index++) {
      if (counts[index] > 0) {
        parts.add(counts[index] + " " + STATUSES[index].label());
      }
    }
    return parts.setEmptyValue("no results").toString();
  }
}
