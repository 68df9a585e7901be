package dev.breadth.file.format.grid;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOException;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadProgressListener;

/**
 * Detects damaged pictures that ImageIO accepts. Its JPEG decoder only warns of a missing part, and
 * paints it gray. Its GIF decoder just stops where the data does.
 */
final class DamageCheck implements IIOReadProgressListener {
  private static final List<String> GRAVE_WARNINGS =
      List.of("Truncated", "premature end", "bad Huffman", "instead of RST", "Out-of-sequence");

  private float percentDone;

  private DamageCheck() {}

  /** The first picture of the file; throws {@link IIOException} unless all of it was decoded. */
  static BufferedImage readWhole(ImageReader reader) throws IOException {
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((_, warning) -> warnings.add(warning));
    DamageCheck watch = new DamageCheck();
    boolean isGif = reader.getFormatName().equalsIgnoreCase("gif");
    if (isGif) {
      reader.addIIOReadProgressListener(watch);
    }
    BufferedImage image = reader.read(0);
    for (String warning : warnings) {
      if (GRAVE_WARNINGS.stream().anyMatch(warning::contains)) {
        throw new IIOException(warning);
      }
    }
    long rows = Math.round(watch.percentDone / 100.0 * image.getHeight());
    if (isGif && rows < image.getHeight()) {
      throw new IIOException(rows + " of " + image.getHeight() + " rows were decoded");
    }
    return image;
  }

  @Override
  public void imageProgress(ImageReader source, float percent) {
    percentDone = percent;
  }

  @Override
  public void imageStarted(ImageReader source, int image) {}

  @Override
  public void imageComplete(ImageReader source) {}

  @Override
  public void sequenceStarted(ImageReader source, int first) {}

  @Override
  public void sequenceComplete(ImageReader source) {}

  @Override
  public void thumbnailStarted(ImageReader source, int image, int thumbnail) {}

  @Override
  public void thumbnailProgress(ImageReader source, float percent) {}

  @Override
  public void thumbnailComplete(ImageReader source) {}

  @Override
  public void readAborted(ImageReader source) {}
}
