package dev.breadth.file.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.file.input.FileVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** The SHA-256 of input files. Each is read for it once, until it changes. Safe to share. */
final class Digests {
  /** For a file that is missing, unreadable or a pipe, and where no digest is wanted. */
  static final String NONE = "none";

  private record Known(FileVersion version, String digest) {}

  private final Map<Path, Known> known = new ConcurrentHashMap<>();

  String of(Path file) {
    Known before = known.get(file);
    if (before != null && before.version().isCurrent()) {
      return before.digest();
    }
    return known
        .compute(file, (_, now) -> now != null && now.version().isCurrent() ? now : read(file))
        .digest();
  }

  /** The digest of a file's bytes, followed by those of {@code more}. */
  static String sha256(Path file, String more) throws IOException {
    MessageDigest digest = DigestUtils.updateDigest(DigestUtils.getSha256Digest(), file);
    return HexFormat.of().formatHex(digest.digest(more.getBytes(UTF_8)));
  }

  private static Known read(Path file) {
    FileVersion version = FileVersion.of(file);
    try {
      return new Known(
          version,
          Files.isRegularFile(file)
              ? sha256(file, "")
              : Files.isDirectory(file) ? ofEntries(file) : NONE);
    } catch (IOException unreadable) {
      return new Known(version, NONE);
    }
  }

  /** A folder of part files changes when one is added. The parts are inputs of their own. */
  private static String ofEntries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return DigestUtils.sha256Hex(entries.map(Path::getFileName).sorted().toList().toString());
    }
  }
}
