package dev.breadth.file.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Progress;
import dev.breadth.spi.input.Lines;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A first look through a batch file: what tells it from any other, and how long it is. */
final class BatchOutline {
  private BatchOutline() {}

  /** The SHA-256 of the file's bytes, then of the settings that shape its results. */
  static String fingerprint(Path file, String settings) throws IOException {
    MessageDigest digest;
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException("every Java has SHA-256", impossible);
    }
    try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
      in.transferTo(OutputStream.nullOutputStream());
    }
    return HexFormat.of().formatHex(digest.digest(settings.getBytes(UTF_8)));
  }

  /** The number of lines, for a progress bar. */
  static long lineCount(Lines lines) {
    long[] count = {0};
    try {
      lines.forEach(line -> count[0]++);
      return count[0];
    } catch (BadInputException unreadable) {
      return Progress.UNKNOWN;
    }
  }
}
