package dev.breadth.cleaner.tour;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds combs that a fractional tour violates.
 *
 * <p>For a given handle the best teeth are the edges out of it that are over half taken, made odd
 * in number. The comb is violated if the doubts of all edges out of it add up to less than 1. So
 * handles grow along the most doubtful edges, as the trees of Kruskal's algorithm do, and each is
 * tried. Merging the ends of whole edges first gives combs with larger teeth.
 */
final class Combs {
  private static final double VIOLATED = 1 - 0.02;

  private final ShrunkTour graph;
  private final int nodes;
  private final Partition handles;
  private final List<List<Share>> borders = new ArrayList<>(); // the shares out of each handle

  private Combs(ShrunkTour graph, int nodes) {
    this.graph = graph;
    this.nodes = nodes;
    this.handles = new Partition(graph.size());
    graph.groups().forEach(group -> borders.add(new ArrayList<>()));
    for (Share share : graph.shares()) {
      borders.get(share.from()).add(share);
      borders.get(share.to()).add(share);
    }
  }

  /** The tour must violate no subtour cut. */
  static void find(ShrunkTour whole, Set<Cut> cuts) {
    ShrunkTour graph = whole;
    for (int before = Integer.MAX_VALUE; graph.size() < before && graph.size() > 5; ) {
      new Combs(graph, whole.size()).growHandles(cuts);
      before = graph.size();
      graph = graph.merging(Share::isWhole);
    }
  }

  private void growHandles(Set<Cut> cuts) {
    List<Share> doubtful = new ArrayList<>(graph.shares());
    doubtful.removeIf(Share::isWhole);
    doubtful.sort((one, other) -> Double.compare(other.doubt(), one.doubt()));
    for (Share share : doubtful) {
      int one = handles.firstOf(share.from());
      int other = handles.firstOf(share.to());
      if (handles.join(one, other)) {
        int handle = Math.min(one, other);
        List<Share> border = borders.get(handle);
        border.addAll(borders.get(Math.max(one, other)));
        border.removeIf(edge -> handles.firstOf(edge.from()) == handles.firstOf(edge.to()));
        combOn(handle, violatedTeeth(border)).ifPresent(cuts::add);
      }
    }
  }

  /** The best teeth among these edges, or none if even they give no violated comb. */
  private static List<Share> violatedTeeth(List<Share> border) {
    List<Share> teeth = new ArrayList<>();
    double slack = 0;
    Share mostDoubtful = new Share(0, 0, 1);
    for (Share share : border) {
      slack += share.doubt();
      mostDoubtful = share.doubt() >= mostDoubtful.doubt() ? share : mostDoubtful;
      if (share.amount() > 0.5) {
        teeth.add(share);
      }
    }
    if (teeth.size() % 2 == 0) {
      slack += 1 - 2 * mostDoubtful.doubt();
      if (slack < VIOLATED && !teeth.remove(mostDoubtful)) {
        teeth.add(mostDoubtful);
      }
    }
    return slack < VIOLATED ? teeth : List.of();
  }

  private Optional<Cut> combOn(int handle, List<Share> edges) {
    if (edges.size() < 3) {
      return Optional.empty();
    }
    BitSet inside = new BitSet();
    for (int group = handle; group < graph.size(); group++) {
      if (handles.firstOf(group) == handle) {
        inside.or(graph.groups().get(group));
      }
    }
    // Two teeth that meet in a group are dropped, and the group changes sides; no weaker a comb.
    List<Share> kept = new ArrayList<>();
    for (Share edge : edges) {
      Optional<Share> rival = kept.stream().filter(other -> meeting(edge, other) >= 0).findFirst();
      if (rival.isPresent()) {
        kept.remove(rival.get());
        inside.xor(graph.groups().get(meeting(edge, rival.get())));
      } else {
        kept.add(edge);
      }
    }
    List<BitSet> teeth = new ArrayList<>();
    for (Share edge : kept) {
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
  private static int meeting(Share one, Share other) {
    if (one.from() == other.from() || one.from() == other.to()) {
      return one.from();
    }
    return one.to() == other.from() || one.to() == other.to() ? one.to() : -1;
  }
}
