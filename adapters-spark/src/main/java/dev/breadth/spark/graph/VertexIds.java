package dev.breadth.spark.graph;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Row;

/**
 * Gives each vertex a {@code long}. Ids ascend as names do, so searches break ties without names.
 */
sealed interface VertexIds permits NumberIds, NameRanges {
  /** The pieces, with their ids. */
  JavaRDD<Piece> pieces();

  /** The ids of those of these names that are vertices. */
  Map<String, Long> find(Set<String> names);

  List<String> names(List<Long> ids);

  /** A row with the name, the depth and the id of each vertex that was reached. */
  JavaRDD<Row> name(JavaRDD<Visits> visits);
}
