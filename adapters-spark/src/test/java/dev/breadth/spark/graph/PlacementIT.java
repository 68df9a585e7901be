package dev.breadth.spark.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.graph.GraphBuilder;
import dev.breadth.spark.LocalSpark;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.junit.jupiter.api.Test;

final class PlacementIT {
  private static final int PARTITIONS = 4;

  @Test
  void theArcsOfAHubAreSharedAmongAllPartitions() {
    JavaRDD<Piece> pieces =
        LocalSpark.CONTEXT
            .parallelize(List.of(0, 1, 2), 3)
            .map(part -> {
              GraphBuilder star = GraphBuilder.directed();
              IntStream.rangeClosed(1, 1000).forEach(leaf -> star.edge(0, 1000L * part + leaf));
              return Piece.of(star.build());
            });
    long[] none = {};
    Placement placement = Placement.of(pieces, ArcDirection.FORWARD, none, 3000, PARTITIONS);
    List<Long> arcs =
        Outbox.deliver(
                pieces.map(
                    piece -> ArcPartition.send(piece, ArcDirection.FORWARD, none, placement)),
                PARTITIONS)
            .mapPartitionsWithIndex(
                (index, messages) ->
                    Iterators.of(
                        new ArcPartition(index, placement, Iterators.toList(messages)).arcCount),
                false)
            .collect();

    assertThat(placement.hubs).containsExactly(0);
    assertThat(arcs).hasSize(PARTITIONS).allMatch(count -> count > 600 && count < 900);
  }
}
