package dev.breadth.file.batch;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.input.RealPaths;
import dev.breadth.file.output.AtomicFile;
import dev.breadth.file.output.OutputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;

/**
 * A batch's output file. Results grow in {@code FILE.partial}, which is renamed at the end, and
 * {@code FILE.partial.sha256} says what they were made from. That is written before the results and
 * deleted last, so a kill at any moment leaves something to resume, or nothing.
 */
final class ResumableFile implements AutoCloseable {
  private static final String PARTIAL = ".partial";
  private static final String FINGERPRINTS = PARTIAL + ".sha256";

  private final Path target;
  private final Path partial;
  private final Fingerprints fingerprints;
  private final FileChannel channel;

  /** What a stopped run has left: results, and their inputs with the first line that had each. */
  record Kept(PartialResults results, Map<InputDigest, Long> inputs) {}

  /** {@code folder} holds the batch file. */
  private ResumableFile(Path file, Path folder) throws IOException {
    this.target = AtomicFile.replaceable(file);
    this.partial = beside(target, PARTIAL);
    this.fingerprints = new Fingerprints(beside(target, FINGERPRINTS), folder);
    if (fingerprints.isForeign()) {
      throw new BadInputException(
          beside(target, FINGERPRINTS)
              + " is in the way, and no batch wrote it; move it, or write to another file");
    }
    this.channel =
        FileChannel.open(
            partial, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
  }

  /** Every file that is written for this output. */
  static List<Path> filesOf(Path file) {
    Path target = RealPaths.of(file);
    return List.of(file, beside(target, PARTIAL), beside(target, FINGERPRINTS));
  }

  private static Path beside(Path target, String ending) {
    return target.resolveSibling(target.getFileName() + ending);
  }

  static ResumableFile open(Path file, Path folder) {
    try {
      return new ResumableFile(file, folder);
    } catch (IOException thrown) {
      throw AtomicFile.unwritable(file, thrown);
    }
  }

  /** Claims the file for the batch of this fingerprint, and says what is already in it. */
  Kept begin(String fingerprint, boolean resumes, Digests digests) throws IOException {
    if (!tryLock()) {
      throw new BadInputException(
          "another batch is writing " + partial + "; wait for it, or write to another file");
    }
    if (channel.size() == 0) {
      AtomicFile.keepPermissions(target, partial);
    } else if (!resumes) {
      throw new BadInputException(
          partial
              + " holds the results of an unfinished run; add --resume to go on, or delete it to start over");
    } else if (!fingerprints.isOf(fingerprint)) {
      throw new BadInputException(
          "the batch file or its limits have changed since "
              + partial
              + " was begun; restore them, or delete it to start over");
    }
    PartialResults results = PartialResults.scan(Channels.newInputStream(channel));
    Map<InputDigest, Long> inputs = fingerprints.inputsUpTo(results.line());
    inputs.keySet().forEach(input -> requireUnchanged(input, digests));
    channel.truncate(results.bytes()).position(results.bytes());
    fingerprints.begin(fingerprint, inputs);
    return new Kept(results, inputs);
  }

  private void requireUnchanged(InputDigest input, Digests digests) {
    if (!digests.of(input.file()).equals(input.digest())) {
      throw new BadInputException(
          input.file()
              + " has changed since the results in "
              + partial
              + " were made from it; restore it, or delete those to start over");
    }
  }

  /** Call before the line's results are written. */
  void addInput(InputDigest input, long line) {
    try {
      fingerprints.add(line, input);
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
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
    AtomicFile.syncAndRename(channel, partial, target);
    fingerprints.delete();
  }

  /** Leaves no files behind if there is nothing in them. */
  void discardIfEmpty() throws IOException {
    if (channel.size() == 0) {
      Files.deleteIfExists(partial);
      fingerprints.delete();
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
