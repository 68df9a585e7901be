package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Source;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** Netpbm's gray map, binary ({@code P5}) or plain ({@code P2}), which ImageIO does not read. */
final class Pgm {
  private static final int DEEPEST = 65_535;

  private final String file;
  private final InputStream in;
  private int readSinceNumber;

  private Pgm(Source source) {
    this.file = source.name();
    this.in = source.bytes();
  }

  static boolean begins(String firstLine) {
    return (firstLine.startsWith("P5") || firstLine.startsWith("P2"))
        && (firstLine.length() == 2 || firstLine.charAt(2) <= ' ');
  }

  static Pixels read(Source source, Pixels.Classifier classifier) throws IOException {
    return new Pgm(source).read(classifier);
  }

  private Pixels read(Pixels.Classifier classifier) throws IOException {
    boolean isPlain = in.readNBytes(2)[1] == '2';
    long columns = number();
    long rows = number();
    long white = number();
    if (white < 1 || white > DEEPEST) {
      throw damaged("its greatest gray must be from 1 to " + DEEPEST);
    }
    Pixels pixels = Pixels.allocate(file, rows, columns, 0);
    byte[] symbolOfLevel = new byte[(int) white + 1];
    for (int level = 0; level <= white; level++) {
      symbolOfLevel[level] =
          (byte)
              classifier.symbolOf(
                  (int) (((long) level * Pixels.FULL + white / 2) / white), Pixels.FULL);
    }
    int width = white > Pixels.FULL ? 2 : 1;
    byte[] row = new byte[width * pixels.columns()];
    for (int at = 0; at < pixels.symbols().length; ) {
      if (!isPlain && in.readNBytes(row, 0, row.length) < row.length) {
        throw new EOFException();
      }
      for (int column = 0; column < columns; column++) {
        long level = isPlain ? number() : level(row, column, width);
        if (level > white) {
          throw damaged("a pixel is brighter than its greatest gray");
        }
        pixels.symbols()[at++] = symbolOfLevel[(int) level];
      }
    }
    return pixels;
  }

  private static int level(byte[] row, int column, int width) {
    return width == 1
        ? row[column] & 0xFF
        : ((row[2 * column] & 0xFF) << 8) | (row[2 * column + 1] & 0xFF);
  }

  /** Reads a number and the one blank after it; binary pixels begin right there. */
  private long number() throws IOException {
    readSinceNumber = 0;
    int next = character();
    while (next >= 0 && next <= ' ') {
      next = character();
    }
    if (next < 0) {
      throw new EOFException();
    }
    long number = 0;
    for (; next > ' '; next = character()) {
      if (next < '0' || next > '9' || number > Integer.MAX_VALUE) {
        throw damaged("it has something else where a number of up to ten digits belongs");
      }
      number = 10 * number + next - '0';
    }
    return number;
  }

  /** The next character, with a comment read as its line end. */
  private int character() throws IOException {
    int next = read();
    if (next == '#') {
      while (next >= 0 && next != '\n' && next != '\r') {
        next = read();
      }
    }
    return next;
  }

  private int read() throws IOException {
    if (++readSinceNumber > Lines.LONGEST_LINE) {
      throw damaged("its comments or blanks have no end");
    }
    return in.read();
  }

  private BadInputException damaged(String cause) {
    return new BadInputException(file + ": this PGM is damaged: " + cause + "; save it again");
  }
}
