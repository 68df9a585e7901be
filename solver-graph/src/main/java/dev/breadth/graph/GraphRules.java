package dev.breadth.graph;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A move follows an edge to a vertex that is not avoided, in the order of the graph's rows. */
final class GraphRules implements Rules<Integer> {
  private final Network network;
  private final int[] starts;
  private final int[] targets;
  private final Optional<NoRoute> obstacle;

  GraphRules(Network network, int[] starts, int[] targets) {
    this.network = network;
    this.starts = open(network, starts);
    this.targets = Ints.sortedSet(open(network, targets));
    if (this.starts.length == 0 && starts.length > 0) {
      this.obstacle = Optional.of(NoRoute.START_BLOCKED);
    } else if (this.targets.length == 0 && targets.length > 0) {
      this.obstacle = Optional.of(NoRoute.TARGET_BLOCKED);
    } else {
      this.obstacle = Optional.empty();
    }
  }

  /** Those that are not avoided, each once, in the order given. */
  private static int[] open(Network network, int[] vertices) {
    if (vertices.length == 1) { // Each of a million pairs comes this way.
      return network.avoids(vertices[0]) ? new int[0] : vertices.clone();
    }
    return Arrays.stream(vertices).filter(vertex -> !network.avoids(vertex)).distinct().toArray();
  }

  Network network() {
    return network;
  }

  int[] openStarts() {
    return starts;
  }

  int[] openTargets() {
    return targets;
  }

  @Override
  public List<Integer> starts() {
    return Ints.asList(starts);
  }

  @Override
  public void moves(Integer from, Moves<Integer> moves) {
    Adjacency out = network.out();
    for (int arc = out.offsets()[from]; arc < out.offsets()[from + 1]; arc++) {
      int to = out.targets()[arc];
      if (!network.avoids(to)) {
        moves.add("", to);
      }
    }
  }

  @Override
  public boolean isGoal(Integer vertex) {
    return Arrays.binarySearch(targets, vertex) >= 0;
  }

  @Override
  public String name(Integer vertex) {
    return network.graph().names().name(vertex);
  }

  @Override
  public boolean hasLabels() {
    return false;
  }

  @Override
  public Optional<NoRoute> obstacle() {
    return obstacle;
  }

  /** Looks in the shorter of the two rows that would hold the edge. */
  @Override
  public boolean allows(Integer from, String label, Integer to) {
    return !network.avoids(to)
        && (network.out().degree(from) <= network.in().degree(to)
            ? rowHolds(network.out(), from, to)
            : rowHolds(network.in(), to, from));
  }

  private static boolean rowHolds(Adjacency rows, int vertex, int neighbor) {
    int[] neighbors = rows.targets();
    for (int arc = rows.offsets()[vertex], end = rows.offsets()[vertex + 1]; arc < end; arc++) {
      if (neighbors[arc] == neighbor) {
        return true;
      }
    }
    return false;
  }
}
