package dev.breadth.spi.input;

/** The model of a text file as it stands: every line, blank ones too. */
public interface Lines extends Series<Line> {
  /** The most bytes in one line. */
  int LONGEST_LINE = 32 << 20;
}
