package dev.breadth.kernel.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the index to Bellman and Ford's algorithm. */
final class HierarchyTest {
  private static final long FAR = Hierarchy.FAR;

  private record Link(int one, int other, long there, long back) {}

  /** The small graphs leave a small core or none. Costs below 3 give free cycles and ties. */
  @ParameterizedTest
  @CsvSource({"300, 6, 3", "300, 6, 1000", "6, 70, 3", "6, 70, 1000000000000"})
  void costsAndLabelsAgree(int rounds, int side, long costBound) {
    Random random = new Random(costBound);
    for (int round = 0; round < rounds; round++) {
      boolean isSymmetric = round % 2 == 0;
      int nodes = side * side;
      List<Link> links = lattice(random, side, costBound, isSymmetric);
      LinkGraph graph = new LinkGraph(new int[nodes], isSymmetric);
      links.forEach(link -> graph.join(link.one(), link.other(), link.there(), link.back()));
      Hierarchy hierarchy = Hierarchy.of(graph, List.of(), Budget.unlimited());
      List<Link> reversed =
          links.stream()
              .map(link ->
                  new Link(
                      link.one(), link.other(), /* there= */ link.back(), /* back= */ link.there()))
              .toList();
      for (int query = 0; query < 20; query++) {
        int[] starts = random.ints(1 + query % 2, 0, nodes).toArray();
        int[] targets = random.ints(1 + query % 3, 0, nodes).toArray();
        check(
            hierarchy,
            starts,
            targets,
            plain(links, nodes, starts),
            plain(reversed, nodes, targets));
      }
    }
  }

  private static void check(
      Hierarchy hierarchy, int[] starts, int[] targets, long[] fromStart, long[] toTarget) {
    long best = Arrays.stream(targets).mapToLong(target -> fromStart[target]).min().orElseThrow();
    int[] onRoutes =
        IntStream.range(0, fromStart.length)
            .filter(node -> best < FAR && fromStart[node] + toTarget[node] == best)
            .toArray();

    long found =
        hierarchy.ask(query -> query.withEnds(starts, targets).leastCost(Budget.unlimited()));
    long[] labels =
        hierarchy.ask(query -> {
          assertThat(query.withEnds(starts, targets).labelRoutes(Budget.unlimited()))
              .isEqualTo(best);
          return Arrays.stream(onRoutes).mapToLong(query::costFromStart).toArray();
        });

    assertThat(found).isEqualTo(best);
    assertThat(labels)
        .isEqualTo(Arrays.stream(onRoutes).mapToLong(node -> fromStart[node]).toArray());
  }

  /** A band across the middle has no links, so there are several parts. */
  private static List<Link> lattice(Random random, int side, long costBound, boolean isSymmetric) {
    List<Link> links = new ArrayList<>();
    for (int node = 0; node < side * side; node++) {
      for (int tries = 0; tries < 5 && node / side != side / 3; tries++) {
        int other =
            node
                + (tries == 0 ? side * random.nextInt(2) : 0)
                + random.nextInt(side > 6 && tries > 3 ? side : 4);
        long there = random.nextLong(costBound);
        long back = isSymmetric ? there : random.nextBoolean() ? FAR : random.nextLong(costBound);
        if (other != node && other < side * side && other / side != side / 3) {
          links.add(
              random.nextBoolean()
                  ? new Link(node, other, there, back)
                  : new Link(other, node, there, back));
        }
      }
    }
    return links;
  }

  private static long[] plain(List<Link> links, int nodes, int[] sources) {
    long[] costs = new long[nodes];
    Arrays.fill(costs, FAR);
    Arrays.stream(sources).forEach(source -> costs[source] = 0);
    for (long[] before = {}; !Arrays.equals(before, costs); ) {
      before = costs.clone();
      for (Link link : links) {
        costs[link.other()] = Math.min(costs[link.other()], costs[link.one()] + link.there());
        costs[link.one()] = Math.min(costs[link.one()], costs[link.other()] + link.back());
      }
    }
    return costs;
  }
}
