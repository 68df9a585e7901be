package dev.breadth.file.format.graph.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.file.format.graph.Nodes;
import dev.breadth.file.input.FileErrors;
import java.util.Arrays;

/**
 * The UTF-8 bytes of a word or a quoted text. One is filled again and again, to make no garbage.
 */
final class Token {
  private static final int REMEMBERED_KEYS = 64;

  private final Characters in;
  private final byte[][] keyBytes = new byte[REMEMBERED_KEYS][0];
  private final String[] keys = new String[REMEMBERED_KEYS];
  private byte[] bytes = new byte[64];
  private int length;
  private long line;

  Token(Characters in) {
    this.in = in;
  }

  long line() {
    return line;
  }

  int length() {
    return length;
  }

  /** Begins a token where the text is now. */
  void clear() {
    length = 0;
    line = in.line();
  }

  void add(int b) {
    makeRoom(1)[length++] = (byte) b;
  }

  /** Adds the bytes from {@code begin} on that are {@code wanted}, and tells where they stop. */
  int addWhile(boolean[] wanted, byte[] text, int begin, int end) {
    byte[] target = makeRoom(end - begin);
    int shift = length - begin;
    int at = begin;
    for (; at < end && wanted[text[at] & 0xFF]; at++) {
      target[at + shift] = text[at];
    }
    length = at + shift;
    return at;
  }

  private byte[] makeRoom(int extra) {
    if (length + extra > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (length + extra));
    }
    return bytes;
  }

  /** The number of the node that has this id. */
  int mentionIn(Nodes nodes, long line) {
    return nodes.mention(bytes, length, line);
  }

  String text() {
    String text = new String(bytes, 0, length, UTF_8);
    if (text.indexOf('\ufffd') >= 0
        && !Arrays.equals(text.getBytes(UTF_8), Arrays.copyOf(bytes, length))) {
      throw in.mistake(line, FileErrors.NOT_TEXT);
    }
    return text;
  }

  /**
   * The {@link #text} of a key. A file repeats a few keys throughout, so their strings are reused.
   */
  String key() {
    if (length == 0) {
      return "";
    }
    int slot = (bytes[0] + 3 * bytes[length - 1] + 7 * length) & (REMEMBERED_KEYS - 1);
    if (!is(keyBytes[slot])) {
      keys[slot] = text().intern();
      keyBytes[slot] = Arrays.copyOf(bytes, length);
    }
    return keys[slot];
  }

  private boolean is(byte[] other) {
    boolean isSame = length == other.length;
    // On so few bytes, a loop is quicker than Arrays.equals.
    for (int at = 0; isSame && at < length; at++) {
      isSame = bytes[at] == other[at];
    }
    return isSame;
  }

  /** Whether it is this word of small ASCII letters, in small letters or capitals. */
  boolean isInAnyCase(String word) {
    boolean isSame = length == word.length();
    for (int at = 0; isSame && at < length; at++) {
      isSame = Character.toLowerCase(bytes[at] & 0xFF) == word.charAt(at);
    }
    return isSame;
  }
}
