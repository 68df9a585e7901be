package dev.breadth.file.input;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.Map;

/**
 * Tells whether a file has changed, without reading it. Size and time of modification would not do,
 * since {@code cp -p} and {@code rsync} keep both; the inode's time of change cannot be set.
 */
public final class FileVersion {
  /** The most that a file system's clock stands still: one that counts seconds, and any other. */
  private static final Duration COARSE_TICK = Duration.ofSeconds(2);

  private static final Duration FINE_TICK = Duration.ofMillis(20);

  private static final String ATTRIBUTES =
      FileSystems.getDefault().supportedFileAttributeViews().contains("unix")
          ? "unix:size,ctime,fileKey"
          : "size,lastModifiedTime,creationTime";

  private final Path file;
  private final Map<String, Object> attributes;
  private final boolean isSettled;

  /** The version of a file whose reading began at {@code readAt}. */
  FileVersion(Path file, Instant readAt) {
    this.file = file;
    this.attributes = attributesOf(file);
    this.isSettled =
        attributes.getOrDefault("ctime", attributes.get("lastModifiedTime"))
                instanceof FileTime changed
            && isSettled(changed.toInstant(), readAt);
  }

  /** The version of a file that is about to be read. */
  public static FileVersion of(Path file) {
    return new FileVersion(file, Instant.now());
  }

  /** A second change within one tick of the clock would leave no trace. */
  private static boolean isSettled(Instant changed, Instant readAt) {
    Duration tick = changed.get(ChronoField.NANO_OF_SECOND) == 0 ? COARSE_TICK : FINE_TICK;
    return changed.isBefore(readAt.minus(tick)) || changed.isAfter(Instant.now().plus(tick));
  }

  /** Whether the file surely is as it was when read. */
  public boolean isCurrent() {
    return isSettled && attributes.equals(attributesOf(file));
  }

  private static Map<String, Object> attributesOf(Path file) {
    try {
      return Files.readAttributes(file, ATTRIBUTES);
    } catch (IOException gone) {
      return Map.of();
    }
  }
}
