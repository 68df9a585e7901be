package dev.breadth.graph;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.parallel.Team;
import java.util.List;

/**
 * Top-down steps in which each vertex belongs to one thread (Yoo and others, "A Scalable
 * Distributed Parallel Breadth-First Search Algorithm on BlueGene/L", 2005).
 *
 * <p>In a round, each thread posts the neighbors of its part of the frontier; after one barrier,
 * each picks its own vertices out of all posts and keeps the unseen. So no atomic operation is
 * needed, and a vertex's bit, depth and row stay in one core's cache. That is what makes a second
 * core pay on a road map, whose thousands of layers take microseconds each.
 */
final class TopDown {
  /** Every thread reads every post, so more threads than this gain nothing. */
  private static final int MOST_LANES = 8;

  private static final int LEAST_VERTICES_TO_SHARE = 1 << 16;

  // Far apart, so that layers of about one size do not start and stop threads by turns.
  private static final int ARCS_TO_SHARE = 1024;
  private static final int ARCS_TO_STOP_SHARING = 256;

  /** Go bottom-up once the frontier has more than one in this many of the unexplored arcs. */
  private static final int ALPHA = 12;

  /** A bottom-up step passes all vertices, so the frontier needs an arc for every so many. */
  private static final int VERTICES_PER_ARC = 16;

  private enum Verdict {
    GO_ON,
    REGROUP,
    STOP
  }

  private final Adjacency out;
  private final int vertexCount;
  private final Territory territory;
  private final List<Lane> lanes;
  private final int fullWidth;

  // Written only at a barrier, or while no team runs.
  private int width;
  private Verdict verdict = Verdict.GO_ON;
  private boolean isLayerCounted;
  private boolean isLayerPosted;

  TopDown(Network network, Territory territory, List<Lane> lanes, int threads) {
    this.out = network.out();
    this.vertexCount = network.graph().vertexCount();
    this.territory = territory;
    this.lanes = lanes;
    this.fullWidth =
        vertexCount < LEAST_VERTICES_TO_SHARE
            ? 1
            : Integer.highestOneBit(Math.min(threads, MOST_LANES));
  }

  /** Adds layers after {@code frontier} until the search is complete or should go bottom-up. */
  void runFrom(int[] frontier) {
    width = 1;
    runTeam(frontier);
    while (verdict == Verdict.REGROUP) {
      IntList merged = new IntList();
      lanes.subList(0, width).forEach(lane -> lane.copyFrontierTo(merged));
      width = width == 1 ? fullWidth : 1;
      runTeam(merged.toArray());
    }
  }

  private void runTeam(int[] frontier) {
    while (lanes.size() < width) {
      lanes.add(new Lane());
    }
    isLayerCounted = true;
    isLayerPosted = true;
    Team.run(width, (team, member) -> work(team, member, frontier));
  }

  private void work(Team team, int member, int[] frontier) {
    Lane lane = lanes.get(member);
    lane.begin(out, frontier, member, width);
    Runnable review = this::review;
    for (int round = 0; ; round ^= 1) {
      lane.post(round);
      team.barrier(review);
      if (verdict != Verdict.GO_ON) {
        return;
      }
      for (int sender = 0; sender < width; sender++) {
        lane.collect(lanes.get((member + sender) & (width - 1)), round, territory.seen);
      }
      if (isLayerPosted) {
        lane.advance(territory);
      }
    }
  }

  /** Runs between posting and collecting. A wide layer takes several rounds. */
  private void review() {
    boolean isNewLayer = isLayerPosted;
    int size = 0;
    long arcs = 0;
    isLayerPosted = true;
    for (int member = 0; member < width; member++) {
      Lane lane = lanes.get(member);
      size += lane.frontierSize();
      arcs += lane.frontierArcs();
      isLayerPosted &= lane.hasPostedAll();
    }
    if (!isNewLayer) {
      territory.checkBudget();
      return;
    }
    if (!isLayerCounted) {
      territory.addLayer(size);
    }
    isLayerCounted = false;
    verdict = judge(arcs);
    if (verdict == Verdict.GO_ON) {
      territory.unexploredArcs -= arcs;
    }
  }

  private Verdict judge(long arcs) {
    boolean isWide =
        arcs * ALPHA > territory.unexploredArcs && arcs * VERTICES_PER_ARC > vertexCount;
    if (territory.isComplete() || isWide) {
      return Verdict.STOP;
    }
    boolean isMisfit =
        width == 1 ? fullWidth > 1 && arcs >= ARCS_TO_SHARE : arcs < ARCS_TO_STOP_SHARING;
    return isMisfit ? Verdict.REGROUP : Verdict.GO_ON;
  }
}
