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
    String reason =
        switch (thrown) {
          case NoSuchFileException _ -> "there is no such file or folder; check the name";
          case AccessDeniedException _ -> "permission denied";
          case CharacterCodingException _, CharConversionException _ -> NOT_TEXT;
          case EOFException _ -> "the file is cut off; download or copy it again";
          case FileSystemException named -> named.getReason();
          default -> thrown.getMessage();
        };
    return reason == null ? thrown.toString() : reason;
  }
}
