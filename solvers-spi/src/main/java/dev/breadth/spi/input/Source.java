package dev.breadth.spi.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;

/**
 * An open input: a file or standard input, unpacked, without a UTF-8 byte-order mark. A {@code
 * .zip}, {@code .zst}, {@code .bz2} or {@code .xz} file stays packed for a format that claims it
 * so. Peek as often as needed, then read it once: as bytes, text or lines.
 */
public interface Source {
  /** The name for messages: the file as typed, or {@code standard input}. */
  String name();

  /**
   * The extension in lower case, without its dot or that of what was unpacked; empty if there is
   * none.
   */
  String extension();

  /** The encoding that a byte-order mark or the user states. Text is UTF-8 if none is stated. */
  default Optional<Charset> encoding() {
    return Optional.empty();
  }

  /** Peeks at the first 64 KB as text. Bytes that do not fit the encoding show as U+FFFD. */
  String head() throws IOException;

  /**
   * Peeks at the first line that is not blank, stripped. Unlike {@link #head}, it waits for no
   * more.
   */
  String firstLine() throws IOException;

  InputStream bytes();

  /** The text, decoded strictly. */
  Reader text();

  /** The lines, which may end in LF, CRLF or CR. */
  Lines lines();

  /** The file itself, if it is regular and not packed, for a reader that needs random access. */
  Optional<Path> plainFile();

  /** Whether a file of this name lies beside this one. */
  boolean hasSibling(String fileName);

  /**
   * Opens a file that this one refers to, relative to this one. It is closed along with this one.
   */
  Source sibling(String fileName) throws IOException;

  /** Tells the user something about the input, in one line on standard error. */
  void note(String message);
}
