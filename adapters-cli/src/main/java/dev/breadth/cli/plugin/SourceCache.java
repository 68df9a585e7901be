package dev.breadth.cli.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.spi.ApiVersion;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Turns a source file into a jar, and keeps that under a hash of the file, so that only the first
 * run after an edit waits for the compiler.
 *
 * @param folder empty if the user has none for caches
 */
record SourceCache(Optional<Path> folder) {
  private static final Logger LOG = LoggerFactory.getLogger(SourceCache.class);
  private static final Duration KEPT_FOR = Duration.ofDays(30);

  /**
   * What lies there is run, so a relative path, which would lead into the working folder, is not
   * taken.
   */
  static SourceCache ofUser() {
    String stated = System.getenv(File.separatorChar == '/' ? "XDG_CACHE_HOME" : "LOCALAPPDATA");
    String home =
        Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    Path caches = stated == null || stated.isEmpty() ? Path.of(home, ".cache") : Path.of(stated);
    return new SourceCache(
        caches.isAbsolute()
            ? Optional.of(caches.resolve("breadth").resolve("plugins"))
            : Optional.empty());
  }

  Path jarOf(Path source) throws PluginException, IOException {
    String fileName = source.getFileName().toString();
    String text = read(source);
    // Class files hold the file's name, and suit only some Javas and some versions of the API.
    String key =
        String.join(
            "\n",
            fileName,
            Integer.toString(Runtime.version().feature()),
            Integer.toString(ApiVersion.CURRENT),
            text);
    String name = DigestUtils.sha256Hex(key).concat(".jar");
    if (folder.isPresent() && isWhole(folder.get().resolve(name))) {
      return folder.get().resolve(name);
    }
    LOG.info("Compiling {}", source);
    SortedMap<String, byte[]> classes = SourceCompiler.compile(fileName, text);
    if (folder.isPresent()) {
      try {
        return keep(classes, folder.get(), name);
      } catch (IOException unwritable) {
        LOG.info("Cannot keep the classes in {}", folder.get(), unwritable);
      }
    }
    Path forThisRun = Files.createTempFile("breadth", ".jar");
    forThisRun.toFile().deleteOnExit();
    return write(classes, forThisRun);
  }

  /** Editors on Windows may save UTF-16, or put a byte-order mark before UTF-8. */
  private static String read(Path source) throws PluginException, IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setPath(source)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      Charset encoding = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
      return encoding.newDecoder().decode(ByteBuffer.wrap(in.readAllBytes())).toString();
    } catch (CharacterCodingException foreign) {
      throw new PluginException("it is not UTF-8 text", "save it as UTF-8");
    }
  }

  /** Reading each entry to its end checks its checksum. */
  private static boolean isWhole(Path jar) {
    try (ZipFile listed = new ZipFile(jar.toFile());
        ZipInputStream entries =
            new ZipInputStream(new ByteArrayInputStream(Files.readAllBytes(jar)))) {
      int count = 0;
      while (entries.getNextEntry() != null) {
        count++;
      }
      return count == listed.size();
    } catch (IOException | IllegalArgumentException missingOrDamaged) {
      return false;
    }
  }

  /** The jar appears whole or not at all, so several runs may compile one file at once. */
  private static Path keep(SortedMap<String, byte[]> classes, Path folder, String name)
      throws IOException {
    Files.createDirectories(folder);
    long oldest = System.currentTimeMillis() - KEPT_FOR.toMillis();
    try (Stream<Path> kept = Files.list(folder)) {
      kept.map(Path::toFile)
          .filter(file -> file.lastModified() < oldest)
          .forEach(FileUtils::deleteQuietly);
    }
    Path growing = write(classes, Files.createTempFile(folder, "growing", ".tmp"));
    return Files.move(growing, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }

  private static Path write(SortedMap<String, byte[]> classes, Path jar) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> file : classes.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
    return jar;
  }
}
