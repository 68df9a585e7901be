package dev.breadth.file.format.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.grid.Grid;
import dev.breadth.file.format.Reading;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files are put together byte by byte, since ImageIO writes few of these kinds. */
final class ImageTagsTest {
  /** The map {@code ##./...}, a byte a pixel. */
  private static final byte[] PIXELS = hex("0000FF FFFFFF");

  private static final byte[] PNG_ROWS = chunk("IDAT", deflated("000000FF 00FFFFFF"));

  @TempDir Path folder;

  private String show(String name, byte[] bytes) {
    return Maps.show(new Reading(folder).read(Grid.class, name, bytes));
  }

  /** Each row has three pixels: a dark one that is transparent, a dark one, and a white one. */
  @ParameterizedTest
  @CsvSource({
    "1,0,0000,20,...",
    "2,0,0001,4C,.#.",
    "2,0,0000,1C,.#.",
    "4,0,0005,54F0,.#.",
    "4,0,FF05,54F0,.#.",
    "8,0,0005,0504FF,.#.",
    "16,0,0501,0501 0502 FFFF,.#.",
    "8,2,000100020003,010203 010204 FFFFFF,.#.",
    "16,2,000100020003,000100020003 000100020004 FFFFFFFFFFFF,.#.",
    "1,3,00,60,.##",
    "2,3,00,18,.#.",
    "4,3,00FF,0120,.#.",
    "8,3,00,000102,.#.",
    "8,4,'',0000 00FF FFFF,.#.",
    "16,4,'',00000000 0000FFFF FFFFFFFF,.#.",
    "8,6,'',00000000 000000FF FFFFFFFF,.#.",
    "16,6,'',0000000000000000 000000000000FFFF FFFFFFFFFFFFFFFF,.#."
  })
  void whatIsTransparentInAPngIsFloor(int bits, int type, String key, String row, String map) {
    byte[] palette =
        type == 3 ? chunk("PLTE", hex("000000 000001" + (bits > 1 ? "FFFFFF" : ""))) : hex("");
    byte[] transparency = key.isEmpty() ? hex("") : chunk("tRNS", hex(key));
    byte[] png = png(1, bits, type, palette, transparency, chunk("IDAT", deflated("00" + row)));

    assertThat(show("a.png", png)).isEqualTo(map);
  }

  @ParameterizedTest
  @CsvSource({
    "0,##./...",
    "1,##./...",
    "2,.##/...",
    "3,.../.##",
    "4,.../##.",
    "5,#./#./..",
    "6,.#/.#/..",
    "7,../.#/.#",
    "8,../#./#.",
    "9,##./..."
  })
  void aPictureIsReadAsViewersShowIt(int orientation, String map) throws IOException {
    for (ByteOrder order : new ByteOrder[] {ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN}) {
      byte[] tiff = tiff(order, orientation);

      assertThat(show("a.tif", tiff)).isEqualTo(map);
      assertThat(show("a.jpg", jpeg(tiff))).isEqualTo(map);
      assertThat(show("a.png", png(2, 8, 0, chunk("eXIf", tiff), PNG_ROWS))).isEqualTo(map);
      assertThat(show("b.png", png(2, 8, 0, PNG_ROWS, chunk("eXIf", tiff)))).isEqualTo(map);
    }
  }

  @Test
  void aRobotsMapIsReadAsItIsStored() throws IOException {
    Files.write(folder.resolve("a.tif"), tiff(ByteOrder.BIG_ENDIAN, 6));
    String description =
        "{image: a.tif, resolution: 1, origin: [0, 0, 0], negate: 0, free_thresh: 0.2, occupied_thresh: 0.6}";

    assertThat(show("a.yaml", description.getBytes(ISO_8859_1))).isEqualTo("##./...");
  }

  /** A whole TIFF file, which is valid Exif data too. */
  private static byte[] tiff(ByteOrder order, int orientation) {
    int[][] tags = {
      {256, 3},
      {257, 2},
      {258, 8},
      {259, 1},
      {262, 1},
      {273, 8},
      {274, orientation},
      {278, 2},
      {279, 6}
    };
    ByteBuffer file = ByteBuffer.allocate(20 + 12 * tags.length).order(order);
    file.put(hex(order == ByteOrder.BIG_ENDIAN ? "4D4D" : "4949")).putShort((short) 42).putInt(14);
    file.put(PIXELS).putShort((short) tags.length);
    for (int[] tag : tags) {
      file.putShort((short) tag[0])
          .putShort((short) 3)
          .putInt(1)
          .putShort((short) tag[1])
          .putShort((short) 0);
    }
    return file.array();
  }

  private static byte[] jpeg(byte[] exif) throws IOException {
    BufferedImage image = new BufferedImage(3, 2, BufferedImage.TYPE_BYTE_GRAY);
    image.getRaster().setDataElements(0, 0, 3, 2, PIXELS);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(image, "jpg", out);
    byte[] plain = out.toByteArray();
    int afterJfif = 20;
    return join(
        Arrays.copyOf(plain, afterJfif),
        hex("FFE1 %04X 457869660000".formatted(8 + exif.length)),
        exif,
        Arrays.copyOfRange(plain, afterJfif, plain.length));
  }

  private static byte[] png(int rows, int bits, int type, byte[]... chunks) {
    byte[] header = hex("00000003 %08X %02X %02X 000000".formatted(rows, bits, type));
    return join(
        hex("89504E470D0A1A0A"), chunk("IHDR", header), join(chunks), chunk("IEND", hex("")));
  }

  private static byte[] chunk(String type, byte[] data) {
    byte[] body = join(type.getBytes(ISO_8859_1), data);
    CRC32 checksum = new CRC32();
    checksum.update(body);
    return join(
        hex("%08X".formatted(data.length)), body, hex("%08X".formatted(checksum.getValue())));
  }

  private static byte[] deflated(String digits) {
    Deflater deflater = new Deflater();
    deflater.setInput(hex(digits));
    deflater.finish();
    byte[] packed = new byte[100];
    int length = deflater.deflate(packed);
    deflater.end();
    return Arrays.copyOf(packed, length);
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }

  private static byte[] join(byte[]... parts) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(out::writeBytes);
    return out.toByteArray();
  }
}
