package dev.breadth.file.batch;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.output.WholeFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * A batch's output file. Results grow in {@code FILE.partial}, which is renamed at the end, and
 * {@code FILE.partial.sha256} says which batch they belong to. That is written before any result
 * and deleted last, so a kill at any moment leaves something to resume, or nothing.
 */
final class Ledger implements AutoCloseable {
  private final Path target;
  private final Path partial;
  private final Path fingerprintFile;
  private final FileChannel channel;

  private Ledger(Path target) throws IOException {
    this.target = target;
    this.partial = partialOf(target);
    this.fingerprintFile = partial.resolveSibling(partial.getFileName() + ".sha256");
    this.channel =
        FileChannel.open(
            partial, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
  }

  static Path partialOf(Path target) {
    return target.resolveSibling(target.getFileName() + ".partial");
  }

  static Ledger open(Path file) {
    try {
      return new Ledger(WholeFile.replaceable(file));
    } catch (IOException thrown) {
      throw WholeFile.unwritable(file, thrown);
    }
  }

  /** Claims the file for the batch of this fingerprint, and says what is already in it. */
  PartialResults begin(String fingerprint, boolean resumes) throws IOException {
    if (!tryLock()) {
      throw new BadInputException(
          "another batch is writing " + partial + "; wait for it, or write to another file");
    }
    if (channel.size() == 0) {
      WholeFile.keepPermissions(target, partial);
      Files.writeString(fingerprintFile, fingerprint + "\n");
    } else if (!resumes) {
      throw new BadInputException(
          partial
              + " holds the results of an unfinished run; add --resume to go on, or delete it to start over");
    } else if (!Files.exists(fingerprintFile)
        || !Files.readString(fingerprintFile).strip().equals(fingerprint)) {
      throw new BadInputException(
          "the batch file or its limits have changed since "
              + partial
              + " was begun; restore them, or delete it to start over");
    }
    PartialResults kept = PartialResults.scan(Channels.newInputStream(channel));
    channel.truncate(kept.bytes()).position(kept.bytes());
    return kept;
  }

  private boolean tryLock() throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }

  OutputStream stream() {
    return Channels.newOutputStream(channel);
  }

  void finish() throws IOException {
    Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    Files.deleteIfExists(fingerprintFile);
  }

  /** Leaves no files behind if there is nothing in them. */
  void discardIfEmpty() throws IOException {
    if (channel.size() == 0) {
      Files.deleteIfExists(partial);
      Files.deleteIfExists(fingerprintFile);
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
