package dev.breadth.file.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;

/**
 * Text on its way to a stream. Unlike a {@link BufferedWriter}, it takes no lock for each piece.
 */
final class TextBuffer extends Writer {
  private static final int FULL = 1 << 15;

  private final OutputStream out;
  private final StringBuilder text = new StringBuilder();

  TextBuffer(OutputStream out) {
    this.out = out;
  }

  TextBuffer add(String piece) {
    text.append(piece);
    return drainIfFull();
  }

  TextBuffer add(long number) {
    text.append(number);
    return drainIfFull();
  }

  TextBuffer add(char character) {
    text.append(character);
    return drainIfFull();
  }

  @Override
  public void write(int character) {
    add((char) character);
  }

  @Override
  public void write(String piece, int offset, int length) {
    add(piece.substring(offset, offset + length));
  }

  @Override
  public void write(char[] characters, int offset, int length) {
    text.append(characters, offset, length);
    drainIfFull();
  }

  private TextBuffer drainIfFull() {
    if (text.length() >= FULL && !Character.isHighSurrogate(text.charAt(text.length() - 1))) {
      flush();
    }
    return this;
  }

  @Override
  public void flush() {
    try {
      if (!text.isEmpty()) {
        out.write(text.toString().getBytes(UTF_8));
        text.setLength(0);
        out.flush();
      }
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }

  @Override
  public void close() {
    flush();
  }
}
