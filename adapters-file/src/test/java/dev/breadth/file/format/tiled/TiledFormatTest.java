package dev.breadth.file.format.tiled;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.file.InputFile;
import dev.breadth.file.format.Reading;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TiledFormatTest {
  /** Tile 5 with each of the four flip bits, among plain tiles. */
  private static final int[] TILES = {0, 0x8000_0005, 0x4000_0005, 300, 0x2000_0005, 0xF000_0005};

  private static final String SHOWN = "0 5 5/300 5 5";
  private static final String SIZE = "width='3' height='2'";
  private static final String ORTHOGONAL = "orientation='orthogonal' " + SIZE;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"'',''", "gzip,gz", "zlib,deflate", "zstd,zstd"})
  void base64IsReadInEachCompression(String compression, String packer) throws IOException {
    ByteBuffer tiles = ByteBuffer.allocate(4 * TILES.length).order(ByteOrder.LITTLE_ENDIAN);
    tiles.asIntBuffer().put(TILES);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out =
        packer.isEmpty()
            ? packed
            : new CompressorStreamFactory().createCompressorOutputStream(packer, packed)) {
      out.write(tiles.array());
    }
    String data = Base64.getEncoder().encodeToString(packed.toByteArray());
    String encoding = "encoding='base64' compression='" + compression + "'";
    assertThat(show(read("a.tmx", tmx(ORTHOGONAL, layer("a", encoding, "\n   " + data + "\n  ")))))
        .isEqualTo(SHOWN);
    assertThat(
            show(
                read(
                    "a.tmj",
                    tmj(
                        "'compression':'"
                            + compression
                            + "','data':'"
                            + data.replace("/", "\\/")
                            + "','encoding':'base64'"))))
        .isEqualTo(SHOWN);
    assertThatThrownBy(
            () -> read("a.tmx", tmx(ORTHOGONAL, layer("a", encoding, data.substring(0, 12)))))
        .hasMessageContainingAll("a.tmx, line 3", "save the map again");
  }

  @Test
  void aFilePastTheLimitIsRefusedBeforeItIsParsed() throws IOException {
    Path file = Files.writeString(folder.resolve("a.tmx"), "<map><!--" + "x".repeat(1 << 20));
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength((256 << 20) + 1);
    }
    assertThatThrownBy(() -> InputFile.of(file).grid()).hasMessageContaining("limit of 256 MB");
  }

  @Test
  void theDeclaredEncodingIsFollowed() {
    byte[] map =
        tmx(ORTHOGONAL, filled("Wände", 1) + filled("Böden", 2))
            .replace("UTF-8", "ISO-8859-1")
            .getBytes(ISO_8859_1);

    assertThat(show(new Reading(folder).read(Grid.class, "a.tmx", map, "--layer", "Böden")))
        .isEqualTo("2 2 2/2 2 2");
  }

  @Test
  void numbersAreReadAsCsvElementsAndArrays() {
    List<String> tiles = Arrays.stream(TILES).mapToObj(Integer::toUnsignedString).toList();
    String csv = String.join(",\r\n", tiles);
    String elements =
        "<tile/>"
            + tiles.stream().skip(1).map(tile -> "\n<tile gid='" + tile + "'/>").collect(joining());
    assertThat(show(read("a.tmx", tmx(ORTHOGONAL, layer("a", "encoding='csv'", csv)))))
        .isEqualTo(SHOWN);
    assertThat(show(read("a.xml", tmx(ORTHOGONAL, layer("a", "", elements))))).isEqualTo(SHOWN);
    assertThat(show(read("a.json", tmj("'data':[" + csv + "]")))).isEqualTo(SHOWN);
    assertThat(show(read("a.json", tmj("'data':[" + csv + "]").replaceAll("\\d+", "$0.0"))))
        .isEqualTo(SHOWN);
  }

  @Test
  void rowsInAJsonFileAreStillText() {
    assertThat(show(read("a.json", "[[0,1],[1,0]]"))).isEqualTo("0 1/1 0");
  }

  @Test
  void aMapMayShowMoreThan256Tiles() {
    String size = "width='1000' height='1'";
    String ids = IntStream.range(0, 1000).mapToObj(Integer::toString).collect(joining(","));
    Grid grid =
        read(
            "a.tmx",
            tmx(
                "orientation='orthogonal' " + size,
                "<layer " + size + "><data encoding='csv'>" + ids + "</data></layer>"));
    assertThat(show(grid)).isEqualTo(ids.replace(',', ' '));
  }

  @ParameterizedTest
  @CsvSource({"y,odd,HEX_ODD_R", "y,even,HEX_EVEN_R", "x,odd,HEX_ODD_Q", "x,even,HEX_EVEN_Q"})
  void aHexagonalMapStatesItsLayout(String axis, String index, MoveSet layout) {
    String map =
        "orientation='hexagonal' staggeraxis='%s' staggerindex='%s' %s"
            .formatted(axis, index, SIZE);
    assertThat(read("a.tmx", tmx(map, filled("a", 1))).hexagons()).contains(layout);
  }

  @Test
  void aLayerIsChosenByItsNameOrPath() {
    String map =
        tmx(
            ORTHOGONAL,
            filled("ground", 1)
                + "<group name='up'>"
                + filled("walls", 2)
                + "</group><group name='down'>"
                + filled("walls", 3)
                + "</group><objectgroup name='spawns'><object/></objectgroup>");
    assertThat(show(read("a.tmx", map, "--layer", "ground"))).startsWith("1");
    assertThat(show(read("a.tmx", map, "--layer", "down/walls"))).startsWith("3");
    assertThatThrownBy(() -> read("a.tmx", map))
        .hasMessageContainingAll("give --layer", "'ground', 'up/walls', 'down/walls'");
    assertThatThrownBy(() -> read("a.tmx", map, "--layer", "walls"))
        .hasMessageContaining("several layers");
    assertThatThrownBy(() -> read("a.tmx", map, "--layer", "spawns"))
        .hasMessageContaining("holds no tiles");
    assertThatThrownBy(() -> read("a.tmx", map, "--layer", "wall"))
        .hasMessageContaining("no layer 'wall'");
  }

  @Test
  void anInfiniteMapSpansTheChunksOfAllLayers() {
    String map =
        tmx(
            "orientation='orthogonal' infinite='1' " + SIZE,
            layer(
                    "a",
                    "encoding='csv'",
                    "\n<chunk x='-2' y='-2' width='2' height='2'>1,2,3,4</chunk>\n")
                + layer(
                    "b", "encoding='csv'", "<chunk x='0' y='0' width='2' height='1'>5,6</chunk>"));
    Reading reading = new Reading(folder);
    assertThat(show(reading.read(Grid.class, "a.tmx", map, "--layer", "a")))
        .isEqualTo("1 2 0 0/3 4 0 0/0 0 0 0");
    assertThat(reading.notes()).singleElement().asString().contains("x -2, y -2");
    assertThat(show(read("a.tmx", map, "--layer", "b"))).isEqualTo("0 0 0 0/0 0 0 0/0 0 5 6");
    String json =
        tmj("'chunks':[{'data':[7,8],'height':1,'width':2,'x':2,'y':1}]")
            .replaceFirst("\\{", "{\"infinite\":true,");
    assertThat(show(read("a.tmj", json))).isEqualTo("0 0 0 0/0 0 7 8");
  }

  @Test
  void damageIsRefusedWithItsCause() {
    String good = tmx(ORTHOGONAL, filled("a", 1));
    Map<String, String> causes =
        Map.of(
            good.replace("1,1,1,", ""),
            "calls for 6 tiles, but it has 3",
            good.replace("1,1,1,", "1,1,1,1,"),
            "but it has more",
            good.replace("1,1,1,", "1,x,1,"),
            "tile 2 is 'x'",
            good.replace("</map>", ""),
            "cut off",
            good.replace("csv", "morse"),
            "encoding 'morse'",
            good.replace("orthogonal", "staggered"),
            "orientation 'staggered'",
            good.replace("width='3'", "width='2000000'"),
            "past the limit",
            good.replaceFirst("width='3'", "width='4'"),
            "size of the map",
            tmx(ORTHOGONAL, ""),
            "no tile layer",
            "<tileset/>",
            "no Tiled map");
    causes.forEach((map, cause) ->
        assertThatThrownBy(() -> read("a.tmx", map))
            .isInstanceOf(BadInputException.class)
            .hasMessageContainingAll("a.tmx", cause));
    assertThatThrownBy(() -> read("a.tmj", tmj("'data':[1,1").substring(0, 40)))
        .hasMessageContaining("cut off");
  }

  @Test
  void flippedTilesInAnExportAreTheirIds() {
    assertThat(show(read("a.csv", "-1,5,-2147483643\n1073741829,2147483653,-268435451\n")))
        .isEqualTo("-1 5 5/5 5 5");
    assertThat(show(read("a.csv", "-1,0,-2147483648\n-1,-1,-1\n"))).isEqualTo("-1 0 0/-1 -1 -1");
  }

  @Test
  void otherHugeNumbersStay() {
    for (String row :
        List.of("0 2147483647", "0 1000000000", "1073741829 123456789", "1073741829 0.5")) {
      assertThat(show(read("a.txt", row))).isEqualTo(row);
    }
  }

  @Test
  void aLonePowerOfTwoIsAmbiguous() {
    String map = "0,1,1\n1,1,-2147483648\n";
    assertThatThrownBy(() -> read("a.csv", map))
        .hasMessageContainingAll("a.csv", "--flip-bits keep");
    assertThat(show(read("a.csv", map, "--flip-bits", "keep"))).isEqualTo("0 1 1/1 1 -2147483648");
    assertThat(show(read("a.csv", map, "--flip-bits", "drop"))).isEqualTo("0 1 1/1 1 0");
  }

  private static String tmx(String attributes, String layers) {
    return "<?xml version='1.0' encoding='UTF-8'?>\n<map "
        + attributes
        + "><tileset firstgid='1'><tile id='0'><image><data>AA==</data></image></tile></tileset>\n"
        + layers
        + "</map>";
  }

  private static String layer(String name, String encoding, String data) {
    return "<layer name='%s' %s><properties/><data %s>%s</data></layer>"
        .formatted(name, SIZE, encoding, data);
  }

  private static String filled(String name, int tile) {
    return layer(name, "encoding='csv'", (tile + ",").repeat(5) + tile);
  }

  private static String tmj(String data) {
    return ("{'height':2,'layers':[{"
            + data
            + ",'height':2,'name':'a','properties':[{}],'type':'tilelayer','width':3}],'orientation':'orthogonal','width':3}")
        .replace('\'', '"');
  }

  private Grid read(String name, String text, String... options) {
    return new Reading(folder).read(Grid.class, name, text, options);
  }

  private static String show(Grid grid) {
    return IntStream.range(0, grid.rows())
        .mapToObj(row ->
            IntStream.range(0, grid.columns())
                .mapToObj(column -> grid.symbolAt(row, column).text())
                .collect(joining(" ")))
        .collect(joining("/"));
  }
}
