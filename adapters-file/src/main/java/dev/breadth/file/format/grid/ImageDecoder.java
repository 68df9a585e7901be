package dev.breadth.file.format.grid;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.spi.input.Source;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Reads pictures through ImageIO. It takes samples from the raster, since {@code getRGB} would put
 * gray levels through a gamma curve.
 */
final class ImageDecoder {
  private ImageDecoder() {}

  static Pixels read(Source source, Pixels.Classifier classifier) throws IOException {
    try (ImageInputStream in = new MemoryCacheImageInputStream(source.bytes())) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new BadInputException(
            source.name()
                + ": this is no PNG, PGM, GIF, BMP, JPEG or TIFF picture; save it as one");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in, /* seekForwardOnly= */ true, /* ignoreMetadata= */ true);
        return decode(source.name(), reader, classifier);
      } catch (BreadthException refused) {
        throw refused;
      } catch (IOException | RuntimeException thrown) {
        if (thrown.getCause() instanceof OutOfMemoryError
            || String.valueOf(thrown.getMessage()).startsWith("No memory")) {
          throw Memory.exhausted();
        }
        // Decoders meet damaged data with all kinds of exception.
        throw new BadInputException(
            source.name()
                + ": the picture is damaged or cut off ("
                + thrown.getMessage()
                + "); save it again",
            thrown);
      } finally {
        reader.dispose();
      }
    }
  }

  private static Pixels decode(String file, ImageReader reader, Pixels.Classifier classifier)
      throws IOException {
    ColorModel colors = reader.getImageTypes(0).next().getColorModel();
    if (!isPlain(colors)) {
      throw new BadInputException(
          file + ": its colors are not gray or RGB of up to 16 bits; save it as a PNG");
    }
    int bytesPerPixel = Math.max(1, colors.getPixelSize() / Byte.SIZE);
    Pixels pixels = Pixels.allocate(file, reader.getHeight(0), reader.getWidth(0), bytesPerPixel);
    BufferedImage image = readWhole(reader);
    int bands = image.getRaster().getNumBands();
    SampleReader symbolAt = sampleReader(image.getColorModel(), classifier);
    int[] samples = new int[bands * pixels.columns()];
    for (int row = 0, at = 0; row < pixels.rows(); row++) {
      image.getRaster().getPixels(0, row, pixels.columns(), 1, samples);
      for (int offset = 0; offset < samples.length; offset += bands) {
        pixels.symbols()[at++] = (byte) symbolAt.symbol(samples, offset);
      }
    }
    return pixels;
  }

  /** The JPEG decoder only warns of a missing part, and paints it gray. */
  private static BufferedImage readWhole(ImageReader reader) throws IOException {
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
    BufferedImage image = reader.read(0);
    for (String warning : warnings) {
      if (warning.contains("Truncated") || warning.contains("premature end")) {
        throw new IIOException(warning);
      }
    }
    return image;
  }

  /** A JPEG or TIFF may hold inks or floating-point samples, which would pass for other grays. */
  private static boolean isPlain(ColorModel colors) {
    int space = colors.getColorSpace().getType();
    return (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB)
        && Arrays.stream(colors.getComponentSize()).allMatch(bits -> bits <= Short.SIZE);
  }

  private interface SampleReader {
    int symbol(int[] samples, int offset);
  }

  private static SampleReader sampleReader(ColorModel colors, Pixels.Classifier classifier) {
    if (colors instanceof IndexColorModel palette) {
      int[] symbols = new int[1 << palette.getPixelSize()];
      Arrays.setAll(
          symbols,
          index ->
              classifier.symbolOf(
                  luma(palette.getRed(index), palette.getGreen(index), palette.getBlue(index)),
                  palette.getAlpha(index)));
      return (samples, offset) -> symbols[samples[offset]];
    }
    int[][] scales = new int[colors.getNumComponents()][];
    Arrays.setAll(scales, band -> scale(colors.getComponentSize(band)));
    int alphaBand = colors.getNumColorComponents();
    return (samples, offset) -> {
      int first = scales[0][samples[offset]];
      int gray =
          alphaBand < 3
              ? first
              : luma(first, scales[1][samples[offset + 1]], scales[2][samples[offset + 2]]);
      return classifier.symbolOf(
          gray,
          alphaBand < scales.length ? scales[alphaBand][samples[offset + alphaBand]] : Pixels.FULL);
    };
  }

  /** From samples of so many bits to 0..255. */
  private static int[] scale(int bits) {
    int greatest = (1 << bits) - 1;
    return IntStream.rangeClosed(0, greatest)
        .map(sample -> (sample * Pixels.FULL + greatest / 2) / greatest)
        .toArray();
  }

  /** The weights of ITU-R BT.601, which image tools use for gray. */
  private static int luma(int red, int green, int blue) {
    return (299 * red + 587 * green + 114 * blue + 500) / 1000;
  }
}
