package dev.breadth.file.format.graph;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.ArcCosts;
import dev.breadth.domain.graph.EdgeTable;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.route.Views;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads what other programs have written. The script beside the files made them. */
class WrittenFilesTest extends GraphFiles {
  private static byte[] bytes(String name) throws IOException {
    try (InputStream in = WrittenFilesTest.class.getResourceAsStream("written/" + name)) {
      return in.readAllBytes();
    }
  }

  private List<String> rows(String name, String... options) throws IOException {
    EdgeTable table =
        reading.keepingRows().read(Graph.class, name, bytes(name), options).table().orElseThrow();
    return IntStream.range(0, table.size())
        .mapToObj(row ->
            table.row(row).entrySet().stream()
                .filter(cell -> !cell.getKey().equals("1"))
                .map(Map.Entry::getValue)
                .collect(joining("|")))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rows-none.parquet",
        "rows-snappy.parquet",
        "rows-gzip.parquet",
        "rows-zstd.parquet",
        "rows-brotli.parquet",
        "rows-lz4.parquet",
        "rows-v2.parquet",
        "rows-int96.parquet",
        "rows-duckdb.parquet",
        "rows.xlsx",
        "rows-titled.xlsx"
      })
  void aTableGivesItsRows(String name) throws IOException {
    assertThat(rows(name, "--directed"))
        .containsExactly(
            "ada|Bo Li|1200.5|2026-03-01T10:00:00|wire",
            "Bo Li|Zoë|0.1|2026-03-02T23:59:59|",
            "Zoë|007|30|1969-12-31T01:00:00|card",
            "ada|Bo Li|7.25|2026-03-01T10:00:01|wire");
  }

  @Test
  void eachParquetTypeIsSpelledPlainly() throws IOException {
    assertThat(rows("types.parquet", "--directed"))
        .containsExactly(
            "1|2|18446744073709551615|-1.50|0.1|-1.5|true|2026-03-01|01:02:03.4|1970-01-01T00:00:01.5Z|00000000-0000-0000-0000-0000000000ff|Bern",
            "5000000000|1|0||0.0000001|2|false|0001-01-01|00:00:00|1969-12-31T23:59:59.999999999Z||");
    assertThat(reading.notes()).singleElement().asString().contains("lists are left out: 'tags'");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aNullEndIsNamedByItsRow(int threads) throws IOException {
    byte[] file = bytes("gap.parquet");
    assertThatThrownBy(
            () -> reading.read(Graph.class, "g", file, "--directed", "--threads=" + threads))
        .hasMessageContaining("line 8001: an end is empty");
    Graph graph =
        reading.read(
            Graph.class, "g", file, "--directed", "--missing=skip", "--threads=" + threads);
    assertThat(graph.vertexCount()).isEqualTo(9000);
    assertThat(graph.edgeCount()).isEqualTo(8998);
  }

  @ParameterizedTest
  @CsvSource({"--directed,2000000000", "--undirected,1000000000"})
  void tooManyRowsAreRefusedByTheFooterAlone(String direction, long limit) throws IOException {
    List<SchemaElement> schema = List.of(new SchemaElement("table"));
    List<RowGroup> groups = List.of(new RowGroup(List.of(), 0, limit + 1));
    ByteArrayOutputStream footer = new ByteArrayOutputStream();
    Util.writeFileMetaData(new FileMetaData(1, schema, limit + 1, groups), footer);
    byte[] mark = {'P', 'A', 'R', '1'};
    ByteBuffer file = ByteBuffer.allocate(footer.size() + 12).order(ByteOrder.LITTLE_ENDIAN);
    file.put(mark).put(footer.toByteArray()).putInt(footer.size()).put(mark);

    assertThatThrownBy(() -> reading.read(Graph.class, "t.parquet", file.array(), direction))
        .hasMessageContaining("limit of " + limit);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rows-snappy.parquet", "rows.xlsx"})
  void aFileThatIsCutOffIsRefused(String name) throws IOException {
    byte[] whole = bytes(name);
    for (int length = 0; length < whole.length; length += 97) {
      byte[] start = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> reading.read(Graph.class, name, start, "--directed"))
          .isInstanceOf(BadInputException.class);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"rows-snappy.parquet", "rows-v2.parquet", "types.parquet", "rows.xlsx"})
  void aChangedByteIsNeverAFaultOfTheProgram(String name) throws IOException {
    Random random = new Random(1);
    int refused = 0;
    for (int trial = 0; trial < 200; trial++) {
      byte[] changed = bytes(name);
      changed[random.nextInt(changed.length)] ^= (byte) (1 << random.nextInt(8));
      try {
        reading.keepingRows().read(Graph.class, trial + name, changed, "--directed");
      } catch (BadInputException | LimitException expected) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(10);
  }

  @Test
  void aWorkbookMayKeepItsPartsAnywhere() throws IOException {
    ByteArrayOutputStream moved = new ByteArrayOutputStream();
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(bytes("rows.xlsx")));
        ZipOutputStream out = new ZipOutputStream(moved)) {
      out.putNextEntry(new ZipEntry("first.txt"));
      for (ZipEntry part = in.getNextEntry(); part != null; part = in.getNextEntry()) {
        out.putNextEntry(new ZipEntry(part.getName().replace("xl/", "book/")));
        out.write(new String(in.readAllBytes(), UTF_8).replace("xl/", "book/").getBytes(UTF_8));
      }
    }
    byte[] file = moved.toByteArray();

    EdgeTable table =
        reading.keepingRows().read(Graph.class, "a.xlsx", file, "--directed").table().orElseThrow();
    assertThat(table.row(0)).containsValue("2026-03-01T10:00:00");
    assertThatThrownBy(() -> reading.read(Graph.class, "a.xlsx", file, "--sheet=none"))
        .hasMessageContaining("it has no sheet 'none'");
  }

  @Test
  void twoSheetsOfEdgesNeedAChoice() throws IOException {
    assertThatThrownBy(() -> rows("two-sheets.xlsx", "--directed"))
        .hasMessageContaining("'March', 'April'; name one with --sheet");
    assertThat(rows("two-sheets.xlsx", "--directed", "--sheet=April"))
        .singleElement()
        .asString()
        .startsWith("Bo Li|Zoë");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"networkx.gexf", "networkx.net", "networkx.json", "cytoscape.json", "igraph.net"})
  void aGraphHasItsNamesDirectionAndWeights(String name) throws IOException {
    Graph graph = reading.read(Graph.class, name, bytes(name), "--cost=weight");
    assertThat(show(graph)).isEqualTo("007> Bo Li>Zoë Zoë>007 ada>Bo Li alone>");
    ArcCosts costs = graph.out().costs().orElseThrow();
    assertThat(Views.of(3, arc -> costs.unit().toCost(costs.units().get(arc)).doubleValue()))
        .containsExactly(0.1, 30.0, 7.25);
  }
}
