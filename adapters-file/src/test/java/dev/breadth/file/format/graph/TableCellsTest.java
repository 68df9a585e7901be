package dev.breadth.file.format.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.graph.Condition;
import dev.breadth.domain.graph.EdgeTable;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.route.Views;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Plain rows and cells that are held as numbers give just what the file says. */
class TableCellsTest extends GraphFiles {
  private static final List<String> ODD_AMOUNTS =
      List.of(
          "007",
          "-3.5",
          "1e3",
          ".5",
          "12345678901234567890",
          "0.123456789",
          "99999999.99999999",
          "1234567890123456");
  private static final List<String> NOTES =
      List.of("", "a b", "5\" disk", "007", "12", "2026-03-01", "é");
  private static final List<String> BOUNDS =
      List.of(
          "0",
          "-1",
          "7",
          "12.5",
          "12.50",
          "12.505",
          "1e3",
          "1e-30",
          "1e30",
          "1e2147483647",
          "-1e2147483647",
          "99999999.99999999");

  @Test
  void aTableInAnyOrderOfColumnsGivesItsCellsAndPassesItsFilters() {
    Random random = new Random(16);
    for (int round = 0; round < 60; round++) {
      List<String> header = new ArrayList<>(List.of("source", "target", "amount", "note"));
      Collections.shuffle(header, random);
      int oddOneIn = round % 2 == 0 ? 5 : 10_000;
      List<Map<String, String>> rows =
          Stream.generate(() -> row(random, oddOneIn)).limit(round < 4 ? 9000 : 40).toList();
      Graph graph =
          reading
              .keepingRows()
              .read(Graph.class, "t.csv", spelled(header, rows, random, oddOneIn), "--directed");
      EdgeTable table = graph.table().orElseThrow();
      assertThat(Views.of(table.size(), table::row)).isEqualTo(rows);
      for (String bound : BOUNDS) {
        requireRightFilters(graph, rows, bound);
      }
      requireRightOrder(table.ranks("amount"), rows);
    }
  }

  private static Map<String, String> row(Random random, int oddOneIn) {
    String amount =
        random.nextInt(oddOneIn) == 0
            ? pick(ODD_AMOUNTS, random)
            : BigDecimal.valueOf(random.nextInt(1300), random.nextInt(4)).toPlainString();
    return Map.of(
        "source",
        Integer.toString(random.nextInt(30)),
        "target",
        Integer.toString(random.nextInt(random.nextInt(oddOneIn) == 0 ? 2_000_000_000 : 30)),
        "amount",
        amount,
        "note",
        random.nextInt(oddOneIn) == 0 ? pick(NOTES, random) : "3");
  }

  private static String pick(List<String> words, Random random) {
    return words.get(random.nextInt(words.size()));
  }

  /** Some cells get quotes or padding, and some rows a blank line, so that both ways take turns. */
  private static String spelled(
      List<String> header, List<Map<String, String>> rows, Random random, int oddOneIn) {
    StringJoiner lines = new StringJoiner(random.nextBoolean() ? "\n" : "\r\n");
    lines.add(String.join(",", header));
    for (Map<String, String> row : rows) {
      StringJoiner cells = new StringJoiner(",");
      for (String column : header) {
        String cell = row.get(column);
        List<String> disguises =
            List.of(" " + cell, cell + " ", '"' + cell.replace("\"", "\"\"") + '"');
        cells.add(random.nextInt(4 * oddOneIn) == 0 ? pick(disguises, random) : cell);
      }
      lines.add(cells + (random.nextInt(oddOneIn) == 0 ? "\n" : ""));
    }
    return lines.toString();
  }

  private static void requireRightFilters(
      Graph graph, List<Map<String, String>> rows, String bound) {
    for (Condition.Comparison comparison : Condition.Comparison.values()) {
      EdgeTable passed =
          graph.where(new Condition("amount", comparison, bound)).table().orElseThrow();
      assertThat(Views.of(rows.size(), passed::has))
          .as("%s %s", comparison, bound)
          .isEqualTo(
              Views.map(
                  rows, row -> comparison.holds(amountOf(row).compareTo(new BigDecimal(bound)))));
    }
  }

  private static void requireRightOrder(int[] ranks, List<Map<String, String>> rows) {
    for (int row = 1; row < rows.size(); row++) {
      assertThat(Integer.compare(ranks[row - 1], ranks[row]))
          .isEqualTo(amountOf(rows.get(row - 1)).compareTo(amountOf(rows.get(row))));
    }
  }

  private static BigDecimal amountOf(Map<String, String> row) {
    return new BigDecimal(row.get("amount"));
  }

  @Test
  void aNumberIsComparedAsTextWithTextAndIsNoTime() {
    Graph graph =
        reading
            .keepingRows()
            .read(Graph.class, "t.csv", "source,target,code\n1,2,7\n\n2,3,7.0\n", "--directed");
    assertThat(show(graph.where(Condition.parse("code='7.0'")))).isEqualTo("1> 2>3 3>");
    Graph second = graph.where(Condition.parse("code!='7'"));
    assertThatThrownBy(() -> second.where(Condition.parse("code>2026-03-01")))
        .hasMessageContaining("t.csv, line 4")
        .hasMessageContaining("'7.0' is no ISO date");
  }

  @Test
  void aCommentMayLookLikeARowThatBeginsWithAnotherColumn() {
    reads(
        "t.csv",
        "note,source,target\nx,1,2\n# y,2,3\nz,3,4\n",
        "1>2 2> 3>4 4>",
        "--directed",
        "--comments",
        "#");
  }
}
