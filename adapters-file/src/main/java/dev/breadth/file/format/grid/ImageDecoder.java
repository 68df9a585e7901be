package dev.breadth.file.format.grid;

import static java.util.Objects.requireNonNullElse;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.spi.input.Source;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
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

  static Pixels read(Source source, Pixels.Classifier classifier, boolean isTurned)
      throws IOException {
    try (ImageInputStream in = rewindable(source)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new BadInputException(
            source.name()
                + ": this is no PNG, PGM, GIF, BMP, JPEG or TIFF picture; save it as one");
      }
      ImageReader reader = readers.next();
      try {
        ImageTags tags = new ImageTags(in, reader.getFormatName().toLowerCase(Locale.ROOT));
        reader.setInput(in, /* seekForwardOnly= */ true, /* ignoreMetadata= */ true);
        Pixels stored = decode(source.name(), reader, tags, classifier);
        return isTurned ? tags.orientation().turn(source.name(), stored) : stored;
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
                + requireNonNullElse(thrown.getMessage(), "its data ends early")
                + "); save it again, best as a PNG",
            thrown);
      } finally {
        reader.dispose();
      }
    }
  }

  /** Decoders discard what they have read, but the tags are looked up afterward. */
  private static ImageInputStream rewindable(Source source) {
    return new MemoryCacheImageInputStream(source.bytes()) {
      @Override
      public void flushBefore(long position) {}
    };
  }

  private static Pixels decode(
      String file, ImageReader reader, ImageTags tags, Pixels.Classifier classifier)
      throws IOException {
    ColorModel colors = reader.getImageTypes(0).next().getColorModel();
    if (!isPlain(colors)) {
      throw new BadInputException(
          file + ": its colors are not gray or RGB of up to 16 bits; save it as a PNG");
    }
    int bytesPerPixel = Math.max(1, colors.getPixelSize() / Byte.SIZE);
    Pixels pixels = Pixels.allocate(file, reader.getHeight(0), reader.getWidth(0), bytesPerPixel);
    BufferedImage image = DamageCheck.readWhole(reader);
    if (tags.hasLargerCanvas(pixels.rows(), pixels.columns())) {
      throw new BadInputException(
          file + ": its first frame covers only a part of the picture; save it as a PNG");
    }
    image.coerceData(/* isAlphaPremultiplied= */ false);
    int bands = image.getRaster().getNumBands();
    SampleReader symbolAt =
        sampleReader(image.getColorModel(), seeingThrough(tags.transparentGray(), classifier));
    int[] samples = new int[bands * pixels.columns()];
    for (int row = 0, at = 0; row < pixels.rows(); row++) {
      image.getRaster().getPixels(0, row, pixels.columns(), 1, samples);
      for (int offset = 0; offset < samples.length; offset += bands) {
        pixels.symbols()[at++] = (byte) symbolAt.symbol(samples, offset);
      }
    }
    return pixels;
  }

  private static Pixels.Classifier seeingThrough(OptionalInt transparent, Pixels.Classifier plain) {
    return transparent.isEmpty()
        ? plain
        : (gray, _) -> plain.symbolOf(gray, gray == transparent.getAsInt() ? 0 : Pixels.FULL);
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
