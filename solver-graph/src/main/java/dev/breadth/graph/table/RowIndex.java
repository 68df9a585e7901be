package dev.breadth.graph.table;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.ArcCosts;
import dev.breadth.domain.graph.EdgeTable;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.NarrowLongs;
import dev.breadth.kernel.parallel.Team;
import java.util.Arrays;
import java.util.Optional;

/**
 * The rows of a table, grouped by the vertex that they lead from. Each is an arc here, so an edge
 * may have several. A vertex's arcs are in the order of time, and then of the table.
 *
 * <p>Followed backwards, time runs backwards too, so a search need not know which way it goes.
 */
public final class RowIndex {
  private static final int VERTICES_A_TASK = 1 << 12;

  final EdgeTable table;
  final int[] offsets;

  /** Each arc's time, from 0, above its target. */
  private final long[] arcs;

  private final int[] rows;

  private record Key(boolean isReversed, Optional<String> time) {}

  /** The index of a graph that has a table. It is made on first use. */
  public static RowIndex of(Graph graph, boolean isReversed, Optional<String> time, int threads) {
    return graph.derived(
        new Key(isReversed, time),
        RowIndex.class,
        () -> new RowIndex(graph, isReversed, time, threads));
  }

  private RowIndex(Graph graph, boolean isReversed, Optional<String> time, int threads) {
    int vertices = graph.vertexCount();
    this.table =
        graph.table().orElseThrow(() -> new BadInputException("the graph has no rows or columns"));
    int[] ranks = time.isPresent() ? table.ranks(time.get()) : new int[0];
    if ((long) table.size() * (graph.isDirected() ? 1 : 2) > Graph.MOST_ARCS) {
      throw new LimitException(
          "the table has too many rows to follow one by one; use a part of it");
    }
    this.offsets = new int[vertices + 2];
    table.forEachArc((from, to, _) -> offsets[(isReversed ? to : from) + 2]++);
    for (int vertex = 2; vertex < offsets.length; vertex++) {
      offsets[vertex] += offsets[vertex - 1];
    }
    Memory.reserve(12L * offsets[vertices + 1], "the rows of each vertex");
    this.arcs = new long[offsets[vertices + 1]];
    this.rows = new int[arcs.length];
    // Each offset lies one place too far right, and moves into place as its arcs are written.
    table.forEachArc((from, to, row) -> {
      long rank =
          ranks.length == 0 ? 0 : isReversed ? Integer.MAX_VALUE - 1 - ranks[row] : ranks[row];
      arcs[offsets[(isReversed ? to : from) + 1]++] = rank << Integer.SIZE | row;
    });
    Team.forEach(
        threads,
        Math.ceilDiv(vertices, VERTICES_A_TASK),
        (_, task) ->
            finish(task * VERTICES_A_TASK, Math.min(vertices, (task + 1) * VERTICES_A_TASK)));
  }

  /** Sorts the arcs of some vertices, and puts each one's target in the place of its row. */
  private void finish(int begin, int end) {
    for (int vertex = begin; vertex < end; vertex++) {
      Arrays.sort(arcs, offsets[vertex], offsets[vertex + 1]);
      for (int arc = offsets[vertex]; arc < offsets[vertex + 1]; arc++) {
        rows[arc] = (int) arcs[arc];
        arcs[arc] ^= rows[arc] ^ table.from(rows[arc]) ^ table.to(rows[arc]) ^ vertex;
      }
    }
  }

  int time(int arc) {
    return (int) (arcs[arc] >>> Integer.SIZE);
  }

  int target(int arc) {
    return (int) arcs[arc];
  }

  int row(int arc) {
    return rows[arc];
  }

  /** The row that a move uses: the cheapest of those between its vertices, and then the first. */
  public int rowOfMove(int from, int to) {
    NarrowLongs costs = table.costs().map(ArcCosts::units).orElse(null);
    int best = -1;
    for (int arc = offsets[from]; arc < offsets[from + 1]; arc++) {
      if (target(arc) == to
          && (best < 0 || (costs != null && costs.get(rows[arc]) < costs.get(best)))) {
        best = rows[arc];
      }
    }
    if (best < 0) {
      throw new IllegalArgumentException("no row leads from " + from + " to " + to);
    }
    return best;
  }
}
