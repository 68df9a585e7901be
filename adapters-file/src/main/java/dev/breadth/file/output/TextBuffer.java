package dev.breadth.file.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;

/**
 * Text on its way to a stream. Unlike a {@link BufferedWriter}, it takes no lock for each piece,
 * and ASCII makes no garbage. A piece must not end within a surrogate pair.
 */
final class TextBuffer extends Writer {
  private static final int LONGEST_NUMBER = 20;

  private final OutputStream out;
  private final byte[] bytes = new byte[1 << 15];
  private int size;

  TextBuffer(OutputStream out) {
    this.out = out;
  }

  TextBuffer add(String piece) {
    write(piece, 0, piece.length());
    return this;
  }

  TextBuffer add(long number) {
    if (number < 0) {
      return add(Long.toString(number));
    }
    makeRoom(LONGEST_NUMBER);
    int end = size + 1;
    for (long rest = number / 10; rest > 0; rest /= 10) {
      end++;
    }
    long rest = number;
    for (int at = end - 1; at >= size; at--, rest /= 10) {
      bytes[at] = (byte) ('0' + rest % 10);
    }
    size = end;
    return this;
  }

  /** Adds an ASCII character. */
  TextBuffer add(char character) {
    makeRoom(1);
    bytes[size++] = (byte) character;
    return this;
  }

  @Override
  public void write(int character) {
    if (character < 0x80) {
      add((char) character);
    } else {
      add(Character.toString(character));
    }
  }

  @Override
  public void write(char[] characters, int offset, int length) {
    add(new String(characters, offset, length));
  }

  @Override
  public void write(String piece, int offset, int length) {
    makeRoom(length);
    if (length > bytes.length || !copyAscii(piece, offset, length)) {
      encode(piece.substring(offset, offset + length));
    }
  }

  private boolean copyAscii(String piece, int offset, int length) {
    int all = 0;
    for (int at = 0; at < length; at++) {
      char character = piece.charAt(offset + at);
      bytes[size + at] = (byte) character;
      all |= character;
    }
    size += all < 0x80 ? length : 0;
    return all < 0x80;
  }

  private void encode(String piece) {
    for (byte encoded : piece.getBytes(UTF_8)) {
      makeRoom(1);
      bytes[size++] = encoded;
    }
  }

  private void makeRoom(int length) {
    if (length > bytes.length - size) {
      flush();
    }
  }

  @Override
  public void flush() {
    try {
      if (size > 0) {
        out.write(bytes, 0, size);
        size = 0;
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
