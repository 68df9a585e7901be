package dev.breadth.file.format.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.WorldFrame;
import dev.breadth.file.format.Reading;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class PictureFormatsTest {
  private static final String DESCRIPTION =
      "image: floor.pgm\nresolution: 0.05\norigin: [-1, 2.5, 0]\noccupied_thresh: 0.65\n";

  @TempDir Path folder;

  private static byte[] encode(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(image, format, out);
    return out.toByteArray();
  }

  private static BufferedImage grays(int... levels) {
    BufferedImage image = new BufferedImage(levels.length, 1, BufferedImage.TYPE_BYTE_GRAY);
    image.getRaster().setPixels(0, 0, levels.length, 1, levels);
    return image;
  }

  private String show(String name, byte[] bytes) {
    return Maps.show(new Reading(folder).read(Grid.class, name, bytes));
  }

  private Grid ros(String keys, String... options) throws IOException {
    Files.writeString(folder.resolve("floor.pgm"), "P2\n# made by hand\n4 1\n255\n0 100 205 254\n");
    return new Reading(folder)
        .read(Grid.class, "floor.yaml", DESCRIPTION + keys.translateEscapes(), options);
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "bmp", "gif"})
  void grayIsReadWithoutGamma(String format) throws IOException {
    assertThat(show("a." + format, encode(grays(0, 100, 127, 128, 255), format)))
        .isEqualTo("###..");
    assertThat(show(format, encode(grays(0, 255), format))).isEqualTo("#.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"jpg", "tif"})
  void photosAndScansArePictures(String format) throws IOException {
    assertThat(show("a." + format, encode(grays(0, 0, 255, 255), format))).isEqualTo("##..");
    BufferedImage colored = new BufferedImage(2, 1, BufferedImage.TYPE_3BYTE_BGR);
    colored.setRGB(1, 0, 0xFFFFFF);
    assertThat(show("b." + format, encode(colored, format))).isEqualTo("#.");
  }

  @Test
  void aPaletteIsReadByColor() throws IOException {
    byte[] whiteFirst = {-1, 0};
    BufferedImage image =
        new BufferedImage(
            2,
            1,
            BufferedImage.TYPE_BYTE_BINARY,
            new IndexColorModel(1, 2, whiteFirst, whiteFirst, whiteFirst));
    image.getRaster().setSample(1, 0, 0, 1);

    assertThat(show("no-extension", encode(image, "png"))).isEqualTo(".#");
  }

  @Test
  void transparentIsFloorAndColorsGoByBrightness() throws IOException {
    BufferedImage image = new BufferedImage(4, 1, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, 4, 1, new int[] {0, 0xFF000000, 0xFF00FF00, 0xFF0000FF}, 0, 4);

    assertThat(show("a.png", encode(image, "png"))).isEqualTo(".#.#");
  }

  @Test
  void binaryPgmMayBeginWithABlankPixelAndHaveSixteenBits() {
    assertThat(show("a.pgm", "P5 2 1 40\n\n ".getBytes(UTF_8))).isEqualTo("#.");
    assertThat(show("b.pgm", "P5 2 1 1000\n\u0001\u0000\u0003\u0000".getBytes(UTF_8)))
        .isEqualTo("#.");
    assertThatThrownBy(() -> show("c.pgm", "P5 2 2 255\nab".getBytes(UTF_8)))
        .hasMessageContainingAll("c.pgm", "cut off");
  }

  @Test
  void anAbsurdSizeIsRefusedBeforeDecoding() throws IOException {
    byte[] png = encode(grays(0), "png");
    ByteBuffer.wrap(png).putInt(16, 400_000).putInt(20, 400_000);
    CRC32 checksum = new CRC32();
    checksum.update(png, 12, 17);
    ByteBuffer.wrap(png).putInt(29, (int) checksum.getValue());

    assertThatThrownBy(() -> show("huge.png", png))
        .hasMessageContainingAll("huge.png", "past the limit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpg"})
  void aCutOffPictureIsRefused(String format) throws IOException {
    byte[] whole = encode(grays(new Random(1).ints(500, 0, 256).toArray()), format);
    assertThatThrownBy(() -> show("a." + format, Arrays.copyOf(whole, whole.length * 2 / 3)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("cut off");
  }

  @ParameterizedTest
  @CsvSource({
    "negate: 0\\nfree_thresh: 0.196,#??.",
    "negate: false\\nfree_thresh: 0.25,#?..",
    "negate: 1\\nfree_thresh: 0.25,.?##",
    "negate: 0\\nfree_thresh: 0.25\\nmode: scale,#?..",
    "negate: 1\\nfree_thresh: 0.25\\nmode: raw,.#??",
  })
  void rosPixelsFollowTheDescription(String keys, String expected) throws IOException {
    assertThat(Maps.show(ros(keys))).isEqualTo(expected);
  }

  @Test
  void unknownCellsAreWallsUnlessOpened() throws IOException {
    String keys = "negate: 0\\nfree_thresh: 0.196";

    assertThat(ros(keys).floor().openCount()).isEqualTo(1);
    assertThat(ros(keys, "--unknown", "open").floor().openCount()).isEqualTo(3);
    assertThat(ros(keys).frame()).contains(new WorldFrame(0.05, -1, 2.5, 0));
  }

  @Test
  void aRosPictureAloneIsAmbiguous() throws IOException {
    assertThatThrownBy(() -> ros("negate: 0")).hasMessageContaining("free_thresh");
    byte[] picture = Files.readAllBytes(folder.resolve("floor.pgm"));

    assertThatThrownBy(() -> show("floor.pgm", picture))
        .hasMessageContainingAll("floor.yaml", "--input-format image");
    assertThat(
            Maps.show(
                new Reading(folder)
                    .read(Grid.class, "floor.pgm", picture, "--input-format", "image")))
        .isEqualTo("##..");
  }

  @Test
  void theThresholdIsTheDarkestFloor() throws IOException {
    byte[] png = encode(grays(0, 200, 239, 240, 255), "png");

    assertThat(show("a.png", png)).isEqualTo("#....");
    assertThat(Maps.show(new Reading(folder).read(Grid.class, "a.png", png, "--threshold", "240")))
        .isEqualTo("###..");
  }

  @Test
  void tabsMayPartADescriptionsValues() throws IOException {
    assertThat(Maps.show(ros("negate:\\t1\\t# dark is free\\nfree_thresh: \\t0.25\\t\\n\\t\\n")))
        .isEqualTo(".?##");
  }

  /** The canvas's height is at byte 8 of the file, and a frame's at byte 7 of its descriptor. */
  @ParameterizedTest
  @CsvSource({"2,2,1 of 2 rows", "2,1,covers only a part"})
  void aGifMustFillItsCanvas(byte canvasRows, byte frameRows, String message) throws IOException {
    byte[] gif = encode(grays(0, 255, 255), "gif");
    int frame = new String(gif, ISO_8859_1).indexOf(",\0\0\0\0");
    gif[8] = canvasRows;
    gif[frame + 7] = frameRows;
    gif[frame + 9] = 0; // Not interlaced.

    assertThatThrownBy(() -> show("a.gif", gif)).hasMessageContainingAll("a.gif", message);
  }
}
