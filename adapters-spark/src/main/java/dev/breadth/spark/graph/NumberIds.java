package dev.breadth.spark.graph;

import dev.breadth.domain.route.Views;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;

/** Where every name is a {@code long} in its usual spelling, it is its own id. */
record NumberIds(JavaRDD<Piece> pieces) implements VertexIds {
  static OptionalLong idOf(String name) {
    try {
      long number = Long.parseLong(name);
      return Long.toString(number).equals(name) ? OptionalLong.of(number) : OptionalLong.empty();
    } catch (NumberFormatException text) {
      return OptionalLong.empty();
    }
  }

  @Override
  public Map<String, Long> find(Set<String> names) {
    long[] wanted = names.stream().flatMapToLong(name -> idOf(name).stream()).toArray();
    Map<String, Long> found = new HashMap<>();
    pieces
        .map(piece ->
            Arrays.stream(wanted).filter(id -> Arrays.binarySearch(piece.ids, id) >= 0).toArray())
        .collect()
        .forEach(ids -> Arrays.stream(ids).forEach(id -> found.put(Long.toString(id), id)));
    return found;
  }

  @Override
  public List<String> names(List<Long> ids) {
    return Views.map(ids, Object::toString);
  }

  @Override
  public JavaRDD<Row> name(JavaRDD<Visits> visits) {
    return visits.flatMap(own ->
        Iterators.flatMap(
            IntStream.range(0, own.layerCount()).iterator(),
            depth ->
                Arrays.stream(own.layer(depth))
                    .mapToObj(id -> RowFactory.create(Long.toString(id), depth, id))
                    .iterator()));
  }
}
