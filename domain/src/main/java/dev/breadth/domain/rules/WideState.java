package dev.breadth.domain.rules;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A state of {@link WideRules} as an immutable value, for starts, goals and results. */
public final class WideState {
  private final long[] words;

  private WideState(long[] words) {
    this.words = words;
  }

  /** It keeps a copy of the words. */
  public static WideState of(long... words) {
    return new WideState(words.clone());
  }

  public long word(int index) {
    return words[index];
  }

  /** A copy of the words. */
  public long[] toArray() {
    return words.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WideState that && Arrays.equals(words, that.words);
  }

  /** {@link Arrays#hashCode} would give many sets of bits the same value. */
  @Override
  public int hashCode() {
    long hash = 0;
    for (long word : words) {
      hash = (hash ^ (hash >>> Integer.SIZE) ^ word) * 0x9E3779B97F4A7C15L;
    }
    return Long.hashCode(hash);
  }

  @Override
  public String toString() {
    return Arrays.stream(words).mapToObj(Long::toString).collect(joining(","));
  }
}
