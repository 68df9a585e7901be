package dev.breadth.file.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;

/**
 * Buffers text for a stream, as UTF-8. A piece must not end within a surrogate pair.
 *
 * <p>A {@link BufferedWriter} takes a lock for each piece, and needs a string for each number. With
 * one, a command that prints 8 million distances took 1.2 s instead of 0.8.
 */
final class TextBuffer extends Writer {
  private static final int LONGEST_NUMBER = 20;

  private final OutputStream out;
  private final byte[] bytes = new byte[1 << 15];
  private int size;

  TextBuffer(OutputStream out) {
    this.out = out;
  }

  /** Adds the text with its control characters spelled out. Most have none, and take one pass. */
  void addVisible(String text) {
    if (!copy(text, 0, text.length(), ' ')) {
      encode(SafeText.visible(text));
    }
  }

  /** Adds text that is known to be ASCII, at the speed of a plain copy. */
  @SuppressWarnings("deprecation") // It drops the high byte of each character, which is 0 here.
  void addAscii(String text) {
    if (text.length() > bytes.length) {
      encode(text);
      return;
    }
    makeRoom(text.length());
    text.getBytes(0, text.length(), bytes, size);
    size += text.length();
  }

  void add(long number) {
    if (number < 0) {
      encode(Long.toString(number));
      return;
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
  }

  @Override
  public void write(int character) {
    if (character < 0x80) {
      makeRoom(1);
      bytes[size++] = (byte) character;
    } else {
      encode(Character.toString(character));
    }
  }

  @Override
  public void write(char[] characters, int offset, int length) {
    write(new String(characters, offset, length), 0, length);
  }

  @Override
  public void write(String piece) {
    write(piece, 0, piece.length());
  }

  @Override
  public void write(String piece, int offset, int length) {
    if (!copy(piece, offset, length, '\0')) {
      encode(piece.substring(offset, offset + length));
    }
  }

  /** Copies a piece if it fits, and all its characters lie between {@code lowest} and the tilde. */
  private boolean copy(String piece, int offset, int length, char lowest) {
    makeRoom(length);
    int outside = bytes.length - length; // Negative as soon as anything is out of range.
    for (int at = 0; at < Math.min(length, bytes.length); at++) {
      char character = piece.charAt(offset + at);
      bytes[size + at] = (byte) character;
      outside |= (character - lowest) | ('~' - character);
    }
    size += outside < 0 ? 0 : length;
    return outside >= 0;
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
