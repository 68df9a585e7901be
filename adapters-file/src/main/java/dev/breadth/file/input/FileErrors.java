package dev.breadth.file.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.CommonOptions;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Turns I/O exceptions into messages for users. */
public final class FileErrors {
  /** Why a file is refused that holds a zero byte, or does not fit its encoding. */
  public static final String NOT_TEXT =
      BadInputException.NOT_TEXT
          + ", or name its encoding, as in "
          + CommonOptions.ENCODING
          + " windows-1252";

  private FileErrors() {}

  /** The failure to report when a file cannot be read. */
  public static BadInputException reading(String file, IOException thrown) {
    return new BadInputException(file + ": " + cause(thrown), thrown);
  }

  /** The cause, without the file's name. */
  public static String cause(IOException thrown) {
    if (thrown instanceof NoSuchFileException) {
      return "there is no such file or folder; check the name";
    }
    if (thrown instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (thrown instanceof CharacterCodingException || thrown instanceof CharConversionException) {
      return NOT_TEXT;
    }
    if (thrown instanceof EOFException) {
      return "the file is cut off; download or copy it again";
    }

    String reason =
        thrown instanceof FileSystemException named ? named.getReason() : thrown.getMessage();
    return reason == null ? thrown.toString() : reason;
  }
}
