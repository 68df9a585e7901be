package dev.breadth.file.format.grid;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOException;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadUpdateListener;

/**
 * Notices the damage that ImageIO lets pass. Its JPEG decoder only warns of a missing part, and
 * paints it gray. Its GIF decoder just stops where the data does.
 */
final class DamageWatch implements IIOReadUpdateListener {
  private static final List<String> GRAVE_WARNINGS =
      List.of("Truncated", "premature end", "bad Huffman", "instead of RST", "Out-of-sequence");

  private int rowsDecoded;

  private DamageWatch() {}

  /** The first picture of the file; throws {@link IIOException} unless all of it was decoded. */
  static BufferedImage readWhole(ImageReader reader) throws IOException {
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
    DamageWatch watch = new DamageWatch();
    boolean isGif = reader.getFormatName().equalsIgnoreCase("gif");
    if (isGif) {
      reader.addIIOReadUpdateListener(watch);
    }
    BufferedImage image = reader.read(0);
    for (String warning : warnings) {
      if (GRAVE_WARNINGS.stream().anyMatch(warning::contains)) {
        throw new IIOException(warning);
      }
    }
    if (isGif && watch.rowsDecoded < image.getHeight()) {
      throw new IIOException(watch.rowsDecoded + " of " + image.getHeight() + " rows were decoded");
    }
    return image;
  }

  @Override
  public void imageUpdate(
      ImageReader source,
      BufferedImage image,
      int x,
      int y,
      int width,
      int height,
      int periodX,
      int periodY,
      int[] bands) {
    rowsDecoded += height;
  }

  @Override
  public void passStarted(
      ImageReader source,
      BufferedImage image,
      int pass,
      int minPass,
      int maxPass,
      int x,
      int y,
      int periodX,
      int periodY,
      int[] bands) {}

  @Override
  public void passComplete(ImageReader source, BufferedImage image) {}

  @Override
  public void thumbnailPassStarted(
      ImageReader source,
      BufferedImage image,
      int pass,
      int minPass,
      int maxPass,
      int x,
      int y,
      int periodX,
      int periodY,
      int[] bands) {}

  @Override
  public void thumbnailUpdate(
      ImageReader source,
      BufferedImage image,
      int x,
      int y,
      int width,
      int height,
      int periodX,
      int periodY,
      int[] bands) {}

  @Override
  public void thumbnailPassComplete(ImageReader source, BufferedImage image) {}
}
