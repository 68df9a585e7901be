package dev.breadth.file.input;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Source;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ChecksumInputStream;

/**
 * The one file in a zip archive.
 *
 * @param bytes closing them closes the archive
 */
record ZippedFile(String name, InputStream bytes) {
  private static final int MOST_NAMED = 5;

  static ZippedFile open(Source source) throws IOException {
    SeekableByteChannel channel = SeekableSource.open(source);
    try {
      ZipFile archive = readDirectory(channel);
      ZipArchiveEntry entry = onlyFile(archive);
      return new ZippedFile(
          entry.getName(), Packing.ZIP.reportingDamage(() -> checked(archive, entry)));
    } catch (IOException | RuntimeException thrown) {
      channel.close();
      throw thrown;
    }
  }

  private static ZipFile readDirectory(SeekableByteChannel channel) throws IOException {
    try {
      return ZipFile.builder().setSeekableByteChannel(channel).get();
    } catch (IOException thrown) {
      throw Packing.ZIP.damaged(new IOException("its list of files is missing or cut off", thrown));
    }
  }

  private static ZipArchiveEntry onlyFile(ZipFile archive) throws IOException {
    List<ZipArchiveEntry> files =
        Collections.list(archive.getEntries()).stream()
            .filter(entry -> !entry.isDirectory() && !isAddedBySystem(entry.getName()))
            .toList();
    if (files.size() != 1) {
      throw new IOException(
          files.isEmpty()
              ? "this archive holds no file"
              : "this archive holds %s files, such as %s; unpack it, and name those of the table"
                  .formatted(
                      files.size(),
                      files.stream()
                          .limit(MOST_NAMED)
                          .map(file -> BadInputException.quote(file.getName()))
                          .collect(joining(", "))));
    }
    if (files.getFirst().getGeneralPurposeBit().usesEncryption()) {
      throw new IOException("this archive has a password; unpack it first");
    }
    return files.getFirst();
  }

  /** macOS adds these to the archives that it makes. */
  private static boolean isAddedBySystem(String name) {
    return name.startsWith("__MACOSX/") || name.endsWith(".DS_Store");
  }

  private static InputStream checked(ZipFile archive, ZipArchiveEntry entry) throws IOException {
    InputStream verified =
        ChecksumInputStream.builder()
            .setChecksum(new CRC32())
            .setExpectedChecksumValue(entry.getCrc())
            .setCountThreshold(entry.getSize())
            .setInputStream(archive.getInputStream(entry))
            .get();
    return new FilterInputStream(verified) {
      @Override
      public void close() throws IOException {
        try (archive) {
          super.close();
        }
      }
    };
  }
}
