package dev.breadth.cleaner.tour;

import dev.breadth.kernel.collection.DisjointSets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds comb inequalities that the linear program's solution violates.
 *
 * <p>For a given handle, the best teeth are the edges out of it with a value above one half, made
 * odd in number. The comb is violated if the fractionalities of all edges out of the handle add up
 * to less than 1. So handles grow along the most fractional edges, as the trees of Kruskal's
 * algorithm do, and each is tried. Shrinking the edges of value 1 first gives larger teeth.
 */
final class Combs {
  private static final double VIOLATED = 1 - 0.02;

  private final SupportGraph graph;
  private final int nodes;
  private final DisjointSets handles;
  private final List<List<FractionalEdge>> boundaries = new ArrayList<>(); // by handle

  private Combs(SupportGraph graph, int nodes) {
    this.graph = graph;
    this.nodes = nodes;
    this.handles = new DisjointSets(graph.size());
    graph.groups().forEach(_ -> boundaries.add(new ArrayList<>()));
    for (FractionalEdge edge : graph.edges()) {
      boundaries.get(edge.from()).add(edge);
      boundaries.get(edge.to()).add(edge);
    }
  }

  /** The solution must violate no subtour cut. */
  static void find(SupportGraph whole, Set<Cut> cuts) {
    SupportGraph graph = whole;
    for (int before = Integer.MAX_VALUE; graph.size() < before && graph.size() > 5; ) {
      new Combs(graph, whole.size()).growHandles(cuts);
      before = graph.size();
      graph = graph.merging(FractionalEdge::isWhole);
    }
  }

  private void growHandles(Set<Cut> cuts) {
    List<FractionalEdge> fractional = new ArrayList<>(graph.edges());
    fractional.removeIf(FractionalEdge::isWhole);
    fractional.sort((one, other) -> Double.compare(other.fractionality(), one.fractionality()));
    for (FractionalEdge edge : fractional) {
      int one = handles.firstOf(edge.from());
      int other = handles.firstOf(edge.to());
      if (handles.join(one, other)) {
        int handle = Math.min(one, other);
        List<FractionalEdge> boundary = boundaries.get(handle);
        boundary.addAll(boundaries.get(Math.max(one, other)));
        boundary.removeIf(out -> handles.firstOf(out.from()) == handles.firstOf(out.to()));
        combOn(handle, violatedTeeth(boundary)).ifPresent(cuts::add);
      }
    }
  }

  /** The best teeth among these edges, or none if even they give no violated comb. */
  private static List<FractionalEdge> violatedTeeth(List<FractionalEdge> boundary) {
    List<FractionalEdge> teeth = new ArrayList<>();
    double slack = 0;
    FractionalEdge nearestHalf = new FractionalEdge(0, 0, 1);
    for (FractionalEdge edge : boundary) {
      slack += edge.fractionality();
      nearestHalf = edge.fractionality() >= nearestHalf.fractionality() ? edge : nearestHalf;
      if (edge.value() > 0.5) {
        teeth.add(edge);
      }
    }
    if (teeth.size() % 2 == 0) {
      slack += 1 - 2 * nearestHalf.fractionality();
      if (slack < VIOLATED && !teeth.remove(nearestHalf)) {
        teeth.add(nearestHalf);
      }
    }
    return slack < VIOLATED ? teeth : List.of();
  }

  private Optional<Cut> combOn(int handle, List<FractionalEdge> edges) {
    if (edges.size() < 3) {
      return Optional.empty();
    }
    BitSet inside = new BitSet();
    for (int group = handle; group < graph.size(); group++) {
      if (handles.firstOf(group) == handle) {
        inside.or(graph.groups().get(group));
      }
    }
    // If two teeth share a group, dropping both and moving the group across is at least as strong.
    List<FractionalEdge> kept = new ArrayList<>();
    for (FractionalEdge edge : edges) {
      Optional<FractionalEdge> adjacent =
          kept.stream().filter(other -> sharedEnd(edge, other) >= 0).findFirst();
      if (adjacent.isPresent()) {
        kept.remove(adjacent.get());
        inside.xor(graph.groups().get(sharedEnd(edge, adjacent.get())));
      } else {
        kept.add(edge);
      }
    }
    List<BitSet> teeth = new ArrayList<>();
    for (FractionalEdge edge : kept) {
      BitSet from = graph.groups().get(edge.from());
      BitSet to = graph.groups().get(edge.to());
      if (from.intersects(inside) == to.intersects(inside)) {
        return Optional.empty();
      }
      BitSet tooth = (BitSet) from.clone();
      tooth.or(to);
      teeth.add(tooth);
    }
    return teeth.size() < 3 ? Optional.empty() : Optional.of(Cut.comb(inside, teeth, nodes));
  }

  /** The group that two edges share, or -1. */
  private static int sharedEnd(FractionalEdge one, FractionalEdge other) {
    if (one.from() == other.from() || one.from() == other.to()) {
      return one.from();
    }
    return one.to() == other.from() || one.to() == other.to() ? one.to() : -1;
  }
}
