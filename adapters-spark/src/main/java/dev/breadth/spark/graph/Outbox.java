package dev.breadth.spark.graph;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** What one task sends in a shuffle: a single array of bytes for each partition. */
final class Outbox {
  private final @Nullable DeltaWriter[] messages;

  Outbox(int partitions) {
    this.messages = new DeltaWriter[partitions];
  }

  DeltaWriter to(int partition) {
    DeltaWriter message = messages[partition];
    if (message == null) {
      message = new DeltaWriter();
      messages[partition] = message;
    }
    return message;
  }

  /** Each message with the partition that it is for. */
  List<Tuple2<Integer, byte[]>> messages() {
    return IntStream.range(0, messages.length)
        .filter(partition -> messages[partition] != null)
        .mapToObj(partition -> new Tuple2<>(partition, to(partition).toArray()))
        .toList();
  }

  /** Shuffles the messages of all outboxes. They arrive in no fixed order. */
  static JavaRDD<byte[]> deliver(JavaRDD<Outbox> outboxes, int partitions) {
    return deliver(outboxes.flatMapToPair(outbox -> outbox.messages().iterator()), partitions);
  }

  /** Shuffles values to the partitions that their keys name. */
  static <T> JavaRDD<T> deliver(JavaPairRDD<Integer, T> addressed, int partitions) {
    return addressed.partitionBy(new HashPartitioner(partitions)).values();
  }
}
