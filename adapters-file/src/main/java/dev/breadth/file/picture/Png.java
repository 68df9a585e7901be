package dev.breadth.file.picture;

import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Shape;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Writes PNG with a palette of 256 colors. In full color, the picture of a large map was 2.2 times
 * as large, and no quicker to write. ImageIO has no public way to choose a palette.
 */
final class Png {
  private static final int COLORS = 256;
  private static final int BINS = 1 << 18;

  /** ImageIO takes this for deflate level 3, the best of the quick ones. */
  private static final float QUICK = 0.7f;

  private Png() {}

  /** The cells at a pixel each. */
  static BufferedImage image(Shape.Cells cells) {
    int[] colors = new int[Palette.TONES];
    Arrays.setAll(colors, Palette::color);
    BufferedImage image = blank(cells.columns(), cells.rows(), colors);
    System.arraycopy(cells.tones(), 0, indexes(image), 0, cells.tones().length);
    return image;
  }

  /** The image in its commonest colors. Only smoothed edges have others, and get the nearest. */
  static BufferedImage indexed(BufferedImage image) {
    int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    int[] counts = new int[BINS];
    int[] samples = new int[BINS];
    for (int pixel : pixels) {
      int bin = bin(pixel);
      counts[bin]++;
      samples[bin] = Math.max(samples[bin], pixel & 0xFFFFFF);
    }
    List<Integer> used =
        IntStream.range(0, BINS)
            .filter(bin -> counts[bin] > 0)
            .boxed()
            .sorted(Comparator.comparingInt(bin -> -counts[bin]))
            .toList();
    int[] colors = used.stream().limit(COLORS).mapToInt(bin -> samples[bin]).toArray();
    BufferedImage result = blank(image.getWidth(), image.getHeight(), colors);
    byte[] indexOfBin = new byte[BINS];
    for (int bin : used) {
      indexOfBin[bin] =
          ((byte[]) result.getColorModel().getDataElements(0xFF000000 | samples[bin], null))[0];
    }
    byte[] indexes = indexes(result);
    for (int at = 0; at < pixels.length; at++) {
      indexes[at] = indexOfBin[bin(pixels[at])];
    }
    return result;
  }

  /** The top six bits of red, green and blue. */
  private static int bin(int rgb) {
    return ((rgb >> 6) & 0x3F000) | ((rgb >> 4) & 0xFC0) | ((rgb >> 2) & 0x3F);
  }

  private static BufferedImage blank(int width, int height, int[] colors) {
    IndexColorModel model =
        new IndexColorModel(8, colors.length, colors, 0, false, -1, DataBufferByte.TYPE_BYTE);
    return new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, model);
  }

  private static byte[] indexes(BufferedImage image) {
    return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
  }

  static String dataUrl(BufferedImage image) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      write(image, bytes);
    } catch (IOException thrown) {
      throw new UncheckedIOException(thrown);
    }
    return "data:image/png;base64," + Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  static void write(BufferedImage image, OutputStream out) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionQuality(QUICK);
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), settings);
    metadata.mergeTree(metadata.getNativeMetadataFormatName(), signature(metadata));
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.write(null, new IIOImage(image, null, metadata), settings);
    } finally {
      writer.dispose();
    }
  }

  private static IIOMetadataNode signature(IIOMetadata metadata) {
    IIOMetadataNode entry = new IIOMetadataNode("tEXtEntry");
    entry.setAttribute("keyword", "Comment");
    entry.setAttribute("value", PictureFormat.SIGNATURE);
    IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
    root.appendChild(new IIOMetadataNode("tEXt")).appendChild(entry);
    return root;
  }
}
