package dev.breadth.file.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.engine.Progress;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Source;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** A file or standard input, opened for a format to read. */
final class OpenSource implements Source, AutoCloseable {
  private static final int HEAD_BYTES = 1 << 16;
  private static final int[] BYTE_ORDER_MARK = {0xEF, 0xBB, 0xBF};
  private static final String PACKED = ".gz";

  private final String name;
  private final Optional<Path> path;
  private final BufferedInputStream in;
  private final FileAccess access;
  private final List<OpenSource> siblings = new ArrayList<>();
  private final AtomicLong bytesRead = new AtomicLong();
  private @Nullable String head;
  private boolean dependsOnSiblings;

  private OpenSource(String name, Optional<Path> path, InputStream raw, FileAccess access)
      throws IOException {
    this.name = name;
    this.path = path;
    this.access = access;
    InputStream counted =
        new FilterInputStream(raw) {
          @Override
          public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            bytesRead.addAndGet(Math.max(0, count));
            return count;
          }
        };
    this.in =
        new BufferedInputStream(
            isPacked(name) ? new GZIPInputStream(counted, HEAD_BYTES) : counted, HEAD_BYTES);
    skipByteOrderMark(in);
  }

  static OpenSource of(String name, Optional<Path> path, InputStream raw, FileAccess access)
      throws IOException {
    try {
      return new OpenSource(name, path, raw, access);
    } catch (IOException thrown) {
      raw.close();
      throw thrown;
    }
  }

  private static boolean isPacked(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(PACKED);
  }

  private static void skipByteOrderMark(BufferedInputStream in) throws IOException {
    in.mark(BYTE_ORDER_MARK.length);
    for (int expected : BYTE_ORDER_MARK) {
      if (in.read() != expected) {
        in.reset();
        return;
      }
    }
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String extension() {
    String bare = name.substring(0, name.length() - (isPacked(name) ? PACKED.length() : 0));
    int dot = bare.lastIndexOf('.');
    boolean isInFileName = dot > Math.max(bare.lastIndexOf('/'), bare.lastIndexOf('\\'));
    return isInFileName ? bare.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
  }

  @Override
  public String head() throws IOException {
    if (head == null) {
      in.mark(HEAD_BYTES);
      head = new String(in.readNBytes(HEAD_BYTES), UTF_8);
      head = head.endsWith("\032") ? head.substring(0, head.length() - 1) : head;
      in.reset();
    }
    return head;
  }

  @Override
  public String firstLine() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    in.mark(HEAD_BYTES);
    for (int count = 0; count < HEAD_BYTES; count++) {
      int next = in.read();
      if (next < 0 || (line.size() > 0 && (next == '\n' || next == '\r'))) {
        break;
      }
      if (line.size() > 0 || next > ' ') {
        line.write(next);
      }
    }
    in.reset();
    return line.toString(UTF_8).strip();
  }

  @Override
  public InputStream bytes() {
    return in;
  }

  @Override
  public Reader text() {
    return new InputStreamReader(new TextBytes(in), UTF_8.newDecoder());
  }

  @Override
  public Lines lines() {
    return new LineReader(name, new TextBytes(in), this::close);
  }

  @Override
  public Optional<Path> plainFile() {
    return path.filter(file -> !isPacked(name) && Files.isRegularFile(file));
  }

  @Override
  public boolean hasSibling(String fileName) {
    dependsOnSiblings = true;
    return path.isPresent() && Files.exists(path.get().resolveSibling(fileName));
  }

  @Override
  public Source sibling(String fileName) {
    dependsOnSiblings = true;
    OpenSource sibling =
        access.open(
            path.isPresent() ? Path.of(name).resolveSibling(fileName).toString() : fileName);
    siblings.add(sibling);
    return sibling;
  }

  @Override
  public void note(String message) {
    access.note(name + ": " + message);
  }

  /** Reading this, as something to watch. */
  Progress.Task loading() {
    long megabytes = path.isPresent() ? path.get().toFile().length() >> 20 : 0;
    return new Progress.Task(
        "loading",
        "MB",
        () -> bytesRead.get() >> 20,
        megabytes > 0 ? megabytes : Progress.UNKNOWN,
        () -> "");
  }

  /** Whether its format looked for other files, which may be missing now and there later. */
  boolean dependsOnSiblings() {
    return dependsOnSiblings;
  }

  /** This file and those that it referred to. */
  List<Path> filesRead() {
    List<Path> files = new ArrayList<>();
    path.ifPresent(files::add);
    siblings.forEach(sibling -> files.addAll(sibling.filesRead()));
    return files;
  }

  @Override
  public void close() {
    siblings.forEach(OpenSource::close);
    try {
      in.close();
    } catch (IOException thrown) {
      // All that was wanted has been read.
    }
  }
}
