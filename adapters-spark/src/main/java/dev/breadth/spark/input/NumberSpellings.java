package dev.breadth.spark.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.graph.NumberSpelling;
import dev.breadth.spark.graph.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/** Refuses a number that one piece spells as {@code 2} and another as {@code 2.0}. */
final class NumberSpellings {
  private NumberSpellings() {}

  static void requireOneEach(JavaRDD<Piece> pieces, String table) {
    List<List<String>> twins =
        pieces
            .flatMap(piece -> piece.names().iterator())
            .mapToPair(name ->
                new Tuple2<>(NumberSpelling.plain(name).orElse(name), listOf(Stream.of(name))))
            .reduceByKey((some, others) -> listOf(Stream.concat(some.stream(), others.stream())))
            .values()
            .filter(spellings -> spellings.size() > 1)
            .take(1);
    if (!twins.isEmpty()) {
      throw new BadInputException(
          table + ": " + NumberSpelling.twoWays(twins.getFirst().get(0), twins.getFirst().get(1)));
    }
  }

  /** Kryo cannot read an immutable list. */
  private static List<String> listOf(Stream<String> spellings) {
    return new ArrayList<>(spellings.distinct().sorted().limit(2).toList());
  }
}
