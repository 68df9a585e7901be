package dev.breadth.graph.diameter;

import dev.breadth.graph.many.DistanceCounts;
import dev.breadth.graph.search.Bits;
import dev.breadth.graph.search.VertexDepths;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The vertices that may still be one end of a pair farther apart than the lower bound on the
 * diameter. In a directed graph, starts and ends each have their own set. Each vertex reaches all
 * of the other set, in the direction of {@code searches}.
 */
final class Candidates {
  private final SingleSourceSearch searches;
  private final int[] vertices;
  private int count;

  Candidates(SingleSourceSearch searches, int[] vertices) {
    this.searches = searches;
    this.vertices = vertices.clone();
    this.count = vertices.length;
  }

  int count() {
    return count;
  }

  /** Searches from one candidate, which prunes it and maybe others. */
  VertexDepths search(int candidate, Candidates others) {
    VertexDepths depths = searches.from(candidate);
    int farthest = others.greatestDepthIn(depths);
    if (searches.isSymmetric()) {
      pruneThrough(depths, farthest);
    } else {
      long[] pruned = Bits.none(searches.view.vertexBound());
      Bits.setAll(pruned, boundedBy(candidate, farthest));
      keepIf(vertex -> !Bits.has(pruned, vertex));
    }
    return depths;
  }

  /** The same for up to 64 candidates at once. */
  void searchTogether(int[] candidates) {
    int[] depths = DistanceCounts.eccentricities(searches.view, candidates, searches.budget);
    long[] pruned = Bits.none(searches.view.vertexBound());
    for (int index = 0; index < candidates.length; index++) {
      if (depths[index] > searches.lowerBound()) {
        searches.from(candidates[index]); // This finds the other end of the new farthest pair.
      }
      Bits.setAll(pruned, boundedBy(candidates[index], depths[index]));
    }
    keepIf(vertex -> !Bits.has(pruned, vertex));
  }

  /** The vertices so near one of this eccentricity that theirs cannot exceed the lower bound. */
  private int[] boundedBy(int vertex, int eccentricity) {
    return searches.opposite().within(vertex, searches.lowerBound() - eccentricity).vertices();
  }

  /** Prunes those whose depth, plus {@code onward} moves, does not exceed the lower bound. */
  void pruneThrough(VertexDepths depths, int onward) {
    int allowed = searches.lowerBound() - onward;
    keepIf(vertex -> depths.depth(vertex) > allowed);
  }

  private void keepIf(IntPredicate test) {
    int kept = 0;
    for (int index = 0; index < count; index++) {
      vertices[kept] = vertices[index];
      kept += test.test(vertices[index]) ? 1 : 0;
    }
    count = kept;
  }

  int greatestDepthIn(VertexDepths depths) {
    int greatest = 0;
    for (int index = 0; index < count; index++) {
      greatest = Math.max(greatest, depths.depth(vertices[index]));
    }
    return greatest;
  }

  int farthestIn(VertexDepths depths) {
    int greatest = greatestDepthIn(depths);
    int index = 0;
    while (depths.depth(vertices[index]) < greatest) {
      index++;
    }
    return vertices[index];
  }

  /** Puts the innermost first, for {@link #pick}. */
  void sortByDepthIn(VertexDepths center) {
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
