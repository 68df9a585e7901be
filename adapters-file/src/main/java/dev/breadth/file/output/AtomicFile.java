package dev.breadth.file.output;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.input.FileErrors;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * An output file that appears whole or not at all. It is written under a temporary name in the same
 * folder, and then renamed.
 */
public final class AtomicFile implements AutoCloseable {
  private final Path target;
  private final Optional<Path> growing;
  private final FileChannel channel;
  private final OutputStream out;

  private AtomicFile(Path target, Optional<Path> growing, FileChannel channel) {
    this.target = target;
    this.growing = growing;
    this.channel = channel;
    this.out = Channels.newOutputStream(channel);
  }

  /**
   * Throws {@link BadInputException} if the file cannot be written, before any work is spent on it.
   */
  public static AtomicFile create(Path file) {
    try {
      if (isStream(file)) {
        return new AtomicFile(
            file, Optional.empty(), FileChannel.open(file, StandardOpenOption.APPEND));
      }
      Path target = replaceable(file);
      Path growing =
          target.resolveSibling(".breadth-" + Long.toHexString(new Random().nextLong()) + ".tmp");
      FileChannel channel =
          FileChannel.open(growing, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
      growing.toFile().deleteOnExit();
      keepPermissions(target, growing);
      return new AtomicFile(target, Optional.of(growing), channel);
    } catch (IOException thrown) {
      throw unwritable(file, thrown);
    }
  }

  /**
   * Whether it is a device, a pipe or an open descriptor, which must be written to and not
   * replaced.
   */
  public static boolean isStream(Path file) {
    boolean isDescriptor = Stream.of("/dev/stderr", "/dev/fd", "/proc").anyMatch(file::startsWith);
    return isDescriptor || (Files.exists(file) && !Files.isRegularFile(file));
  }

  /** The file to replace: a link's target, not the link. */
  public static Path replaceable(Path file) throws IOException {
    if (!Files.exists(file)) {
      return Files.isSymbolicLink(file) ? file.resolveSibling(Files.readSymbolicLink(file)) : file;
    }
    if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    return file.toRealPath();
  }

  /** A private file stays private when it is replaced. */
  public static void keepPermissions(Path target, Path replacement) throws IOException {
    PosixFileAttributeView view =
        Files.getFileAttributeView(replacement, PosixFileAttributeView.class);
    if (view != null && Files.exists(target)) {
      view.setPermissions(Files.getPosixFilePermissions(target));
    }
  }

  public static BadInputException unwritable(Path file, IOException thrown) {
    return new BadInputException("cannot write " + file + ": " + FileErrors.cause(thrown), thrown);
  }

  public OutputStream stream() {
    return out;
  }

  /** Puts the file in place. */
  public void commit() {
    moveTo(target);
  }

  /** Where {@link #keepAsUnfinished} would keep it. */
  Path unfinished() {
    return growing.isEmpty() ? target : target.resolveSibling(target.getFileName() + ".unfinished");
  }

  /** Keeps what there is under another name, and leaves the target alone. */
  void keepAsUnfinished() {
    moveTo(unfinished());
  }

  private void moveTo(Path name) {
    try (channel) {
      if (growing.isPresent()) {
        syncAndRename(channel, growing.get(), name);
      }
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }

  /**
   * Renames a file that {@code content} has written. Without the sync, a power cut could keep the
   * new name and lose the bytes, and the old file would be gone too.
   */
  public static void syncAndRename(FileChannel content, Path file, Path name) throws IOException {
    content.force(true);
    Files.move(file, name, StandardCopyOption.ATOMIC_MOVE);
    try (FileChannel folder = FileChannel.open(name.toAbsolutePath().resolveSibling("."))) {
      folder.force(true);
    } catch (IOException unsupported) {
      // Not every system can sync a folder. A power cut then leaves the old file or the new one.
    }
  }

  /** Drops what was not committed. */
  @Override
  public void close() {
    try {
      out.close();
      if (growing.isPresent()) {
        Files.deleteIfExists(growing.get());
      }
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }
}
