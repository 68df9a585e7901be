package dev.breadth.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class SparkNetworkIT {
  @BeforeEach
  void cutIntoPieces() {
    LocalSpark.limitTasksTo(3);
  }

  private static Dataset<Row> edges(String values) {
    return LocalSpark.session().sql("select * from values " + values + " as edges(payer, payee)");
  }

  @Test
  void namesMayBeText() {
    Dataset<Row> payments =
        edges(
            "('ada', 'bank'), ('bank', 'gus'), ('ada', 'bo'), ('bo', 'NA'), ('NA', 'gus'), ('gus', 'hal'), ('ivy', 'ada')");

    assertThat(
            SparkNetwork.directed(payments, "payer", "payee")
                .avoiding("bank")
                .within(3)
                .depths("ada")
                .collectAsList())
        .containsExactlyInAnyOrder(
            RowFactory.create("ada", 0),
            RowFactory.create("bo", 1),
            RowFactory.create("NA", 2),
            RowFactory.create("gus", 3));
  }

  @Test
  void wholeNumbersComeBackAsLongs() {
    Dataset<Row> depths =
        SparkNetwork.undirected(edges("(1, -2), (3, -2), (3, 4), (8, 9)"), "payer", "payee")
            .depths(1, 4L);

    assertThat(depths.schema().simpleString()).isEqualTo("struct<state:bigint,depth:int>");
    assertThat(depths.collectAsList())
        .containsExactlyInAnyOrder(
            RowFactory.create(1L, 0),
            RowFactory.create(4L, 0),
            RowFactory.create(-2L, 1),
            RowFactory.create(3L, 1));
  }

  @Test
  void badInputIsNamed() {
    assertThatThrownBy(
            () -> SparkNetwork.directed(edges("(1, 2), (2, null)"), "payer", "payee").depths(1))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("is null");
    assertThatThrownBy(() -> SparkNetwork.directed(edges("(1, 2)"), "payer", "payee").depths(3))
        .hasMessageContaining("there is no vertex '3'");
    assertThatThrownBy(
            () -> SparkNetwork.directed(edges("(1, 2)").limit(0), "payer", "payee").depths(1))
        .hasMessageContaining("which is empty");
    assertThatThrownBy(() -> SparkNetwork.directed(edges("(1, 2.5)"), "payer", "payee"))
        .hasMessageContaining("'payee' holds decimal");
  }

  /** api.txt cannot list this class, since its test runs without Spark. */
  @Test
  void theApiIsWhatWasAnnounced() {
    assertThat(
            Stream.of(SparkNetwork.class.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .map(method -> method.toGenericString().replaceAll("public |\\w+\\.(?=\\w)", "")))
        .containsExactlyInAnyOrder(
            "static SparkNetwork directed(Dataset<Row>,String,String)",
            "static SparkNetwork undirected(Dataset<Row>,String,String)",
            "SparkNetwork avoiding(Object...)",
            "SparkNetwork within(long)",
            "Dataset<Row> depths(Object...)");
  }

  @Test
  void theExtremesOfLongAndAMixOfTypesAreNames() {
    Dataset<Row> extremes =
        edges("(-9223372036854775808L, 9223372036854775807L), (9223372036854775807L, 0L)");
    assertThat(
            SparkNetwork.directed(extremes, "payer", "payee")
                .depths(Long.MIN_VALUE)
                .collectAsList())
        .containsExactlyInAnyOrder(
            RowFactory.create(Long.MIN_VALUE, 0),
            RowFactory.create(Long.MAX_VALUE, 1),
            RowFactory.create(0L, 2));
    assertThat(
            SparkNetwork.directed(edges("(1, '007'), (1, '7'), (7, '')"), "payer", "payee")
                .depths(1)
                .collectAsList())
        .containsExactlyInAnyOrder(
            RowFactory.create("1", 0),
            RowFactory.create("007", 1),
            RowFactory.create("7", 1),
            RowFactory.create("", 2));
  }

  /** A library that Breadth takes on later must be renamed too. */
  @Test
  void theJarHoldsNoClassOrServiceThatCouldMeetOneOfSpark() throws IOException {
    try (JarFile jar = new JarFile("target/lib/breadth-spark.jar")) {
      assertThat(
              jar.stream()
                  .map(JarEntry::getName)
                  .filter(name -> name.endsWith(".class") || name.matches("META-INF/services/.+")))
          .isNotEmpty()
          .allMatch(name ->
              name.startsWith("dev/breadth/") || name.startsWith("META-INF/services/dev.breadth."));
    }
  }
}
