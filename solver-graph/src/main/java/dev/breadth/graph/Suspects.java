package dev.breadth.graph;

import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;

/**
 * The vertices at one end of a {@link Squeeze}'s pairs that might still beat the record. Each
 * reaches every suspect of the other end, in the direction of {@code survey}.
 */
final class Suspects {
  private final Survey survey;
  private final int[] vertices;
  private int count;

  Suspects(Survey survey, int[] vertices) {
    this.survey = survey;
    this.vertices = vertices.clone();
    this.count = vertices.length;
  }

  int count() {
    return count;
  }

  /** Searches from one suspect, which clears it and maybe others. */
  Reach search(int suspect, Suspects others) {
    Reach reach = survey.from(suspect);
    int farthest = others.greatestDepthIn(reach);
    if (survey.isSymmetric()) {
      clearThrough(reach, farthest);
    } else {
      clear(survey.opposite().around(suspect, survey.longest() - farthest));
    }
    return reach;
  }

  /** The same for up to 64 suspects at once. */
  void searchTogether(int[] suspects) {
    int[] depths = Eccentricities.of(survey.network(), suspects, survey.budget());
    IntList cleared = new IntList();
    for (int index = 0; index < suspects.length; index++) {
      if (depths[index] > survey.longest()) {
        survey.from(suspects[index]); // A new record needs its other end.
      }
      for (int near : survey.opposite().around(suspects[index], survey.longest() - depths[index])) {
        cleared.add(near);
      }
    }
    clear(cleared.toArray());
  }

  /** Clears those who get to a vertex, and {@code onward} moves further, within the record. */
  void clearThrough(Reach depths, int onward) {
    int allowed = survey.longest() - onward;
    int kept = 0;
    for (int index = 0; index < count; index++) {
      vertices[kept] = vertices[index];
      kept += depths.depth(vertices[index]) > allowed ? 1 : 0;
    }
    count = kept;
  }

  private void clear(int[] cleared) {
    long[] isCleared = Bits.none(survey.network().graph().vertexCount());
    Bits.setAll(isCleared, cleared);
    int kept = 0;
    for (int index = 0; index < count; index++) {
      vertices[kept] = vertices[index];
      kept += 1 - Bits.get(isCleared, vertices[index]);
    }
    count = kept;
  }

  int greatestDepthIn(Reach reach) {
    int greatest = 0;
    for (int index = 0; index < count; index++) {
      greatest = Math.max(greatest, reach.depth(vertices[index]));
    }
    return greatest;
  }

  int farthestIn(Reach reach) {
    int greatest = greatestDepthIn(reach);
    int index = 0;
    while (reach.depth(vertices[index]) < greatest) {
      index++;
    }
    return vertices[index];
  }

  /** Puts the innermost first, for {@link #pick}. */
  void sortByDepthIn(Reach center) {
    long[] keys = new long[count];
    Arrays.setAll(keys, index -> (long) center.depth(vertices[index]) << 32 | vertices[index]);
    Arrays.sort(keys);
    for (int index = 0; index < count; index++) {
      vertices[index] = (int) keys[index];
    }
  }

  /** Up to {@code most} of the outermost or the innermost. */
  int[] pick(boolean outer, int most) {
    int size = Math.min(most, count);
    return outer
        ? Arrays.copyOfRange(vertices, count - size, count)
        : Arrays.copyOf(vertices, size);
  }
}
