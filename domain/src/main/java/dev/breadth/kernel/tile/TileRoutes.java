package dev.breadth.kernel.tile;

import dev.breadth.domain.grid.Move;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.Arrays;
import java.util.List;

/**
 * The moves that lead one layer nearer the targets, after a search from those. It borrows that
 * search's scratch space.
 */
final class TileRoutes implements ShortestPathDag {
  private final Terrain terrain;
  private final int[] starts;
  private final Tiling tiling;
  private final TileFrontier frontier;
  private final DepthResidues residues;

  TileRoutes(
      Terrain terrain, int[] starts, Tiling tiling, TileFrontier frontier, DepthResidues residues) {
    this.terrain = terrain;
    this.starts = starts;
    this.tiling = tiling;
    this.frontier = frontier;
    this.residues = residues;
  }

  @Override
  public int steps() {
    return frontier.depth();
  }

  @Override
  public List<Long> starts() {
    return Arrays.stream(starts)
        .filter(start -> frontier.hasReached(tiling.slot(start)))
        .mapToObj(Long::valueOf)
        .toList();
  }

  @Override
  public void moves(long node, int depth, PackedMoves moves) {
    int from = (int) node;
    int row = tiling.floor.row(from);
    int column = tiling.floor.column(from);
    int phase = residues.phaseBefore(tiling.slot(row, column));
    for (int number = 0; number < terrain.moveCount(); number++) {
      Move move = terrain.move(from, number);
      if (residues.has(tiling.slot(row + move.rows(), column + move.columns()), phase)) {
        int to = terrain.step(from, number);
        if (to != Terrain.NOWHERE) {
          moves.add(move.label(), to);
        }
      }
    }
  }
}
