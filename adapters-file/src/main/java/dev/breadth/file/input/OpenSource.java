package dev.breadth.file.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Progress;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Source;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A file or standard input, opened for a format to read. */
final class OpenSource implements Source, AutoCloseable {
  private static final int HEAD_BYTES = 1 << 16;

  private static final int SIGNATURE_BYTES = 512;

  private final String name;
  private final Optional<Path> path;
  private final Optional<Charset> stated;
  private final FileAccess access;
  private final List<OpenSource> siblings = new ArrayList<>();
  private final AtomicLong bytesRead = new AtomicLong();
  private BufferedInputStream in;
  private Optional<Charset> encoding;

  /** The name of what {@link #in} holds, which differs from the file's once that is unpacked. */
  private String contentName;

  private boolean isUnpacked;
  private @Nullable String head;
  private String firstBytes = "";
  private boolean dependsOnSiblings;

  /** Closes {@code raw} if its first bytes cannot be read. */
  OpenSource(
      String name,
      Optional<Path> path,
      InputStream raw,
      Optional<Charset> stated,
      FileAccess access)
      throws IOException {
    this.name = name;
    this.path = path;
    this.access = access;
    this.stated = stated;
    InputStream counted =
        new FilterInputStream(raw) {
          @Override
          public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            bytesRead.addAndGet(Math.max(0, count));
            return count;
          }
        };
    try {
      this.isUnpacked = lastExtension(name).equals(Packing.GZIP.extension);
      this.contentName = isUnpacked ? withoutExtension(name) : name;
      this.in =
          new BufferedInputStream(isUnpacked ? Packing.GZIP.unpack(counted) : counted, HEAD_BYTES);
      this.encoding = readByteOrderMark(in).or(() -> stated);
    } catch (IOException thrown) {
      raw.close();
      throw thrown;
    }
  }

  /** Whether its name says that it is still packed. Gzip is unpacked from the start. */
  boolean isPacked() {
    return !isUnpacked && Packing.of(extension()).isPresent();
  }

  /** Goes on with what the file holds, if it {@linkplain #isPacked is packed}. */
  void unpack() throws IOException {
    if (!isPacked()) {
      return;
    }
    Packing packing = Packing.of(extension()).orElseThrow();
    InputStream content;
    if (packing == Packing.ZIP) {
      ZippedFile file = ZippedFile.open(this);
      in.close();
      // pandas names the file within edges.csv.zip so, but any program may leave out its extension.
      contentName = lastExtension(file.name()).isEmpty() ? withoutExtension(name) : file.name();
      content = file.bytes();
    } else {
      contentName = withoutExtension(name);
      content = packing.unpack(in);
    }
    isUnpacked = true;
    head = null;
    in = new BufferedInputStream(content, HEAD_BYTES);
    encoding = readByteOrderMark(in).or(() -> stated);
  }

  /** Skips the mark of UTF-8. That of UTF-16 stays, since it tells the decoder the byte order. */
  private static Optional<Charset> readByteOrderMark(BufferedInputStream in) throws IOException {
    in.mark(3);
    int first = in.read();
    if (first == 0xEF && in.read() == 0xBB && in.read() == 0xBF) {
      return Optional.of(UTF_8);
    }
    boolean isUtf16 = first >= 0xFE && first + in.read() == 0xFE + 0xFF;
    in.reset();
    return isUtf16 ? Optional.of(StandardCharsets.UTF_16) : Optional.empty();
  }

  @Override
  public Optional<Charset> encoding() {
    return encoding;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String extension() {
    return lastExtension(contentName);
  }

  /** The extension of what a file holds, which is that before any packing's. */
  static String extensionOf(String name) {
    return lastExtension(
        Packing.of(lastExtension(name)).isPresent() ? withoutExtension(name) : name);
  }

  private static String lastExtension(String name) {
    int dot = name.lastIndexOf('.');
    boolean isInFileName = dot > Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\'));
    return isInFileName ? name.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
  }

  private static String withoutExtension(String name) {
    return name.substring(0, name.lastIndexOf('.'));
  }

  @Override
  public String head() throws IOException {
    if (head == null) {
      in.mark(HEAD_BYTES);
      byte[] bytes = in.readNBytes(HEAD_BYTES);
      firstBytes = new String(bytes, 0, Math.min(bytes.length, SIGNATURE_BYTES), ISO_8859_1);
      head = new String(bytes, encoding.orElse(UTF_8));
      head = head.endsWith("\032") ? head.substring(0, head.length() - 1) : head;
      in.reset();
    }
    return head;
  }

  @Override
  public String firstLine() throws IOException {
    if (!encoding.orElse(UTF_8).equals(UTF_8)) {
      return head().strip().lines().findFirst().orElse("").strip();
    }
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
    return TextBytes.of(this).characters();
  }

  @Override
  public Lines lines() {
    return new LineReader(name, TextBytes.of(this), this::close);
  }

  /** The lines of what the file holds, whatever its packing. */
  Lines unpackedLines() {
    try {
      unpack();
      return lines();
    } catch (IOException thrown) {
      close();
      throw FileErrors.reading(name, thrown);
    }
  }

  @Override
  public Optional<Path> plainFile() {
    return path.filter(file -> !isUnpacked && Files.isRegularFile(file));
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
            path.isPresent() ? Path.of(name).resolveSibling(fileName).toString() : fileName,
            Optional.empty());
    siblings.add(sibling);
    return sibling;
  }

  @Override
  public void note(String message) {
    access.note(name + ": " + message);
  }

  /** A format's refusal, or a better one if a peek has shown that this is some binary file. */
  BadInputException explain(BadInputException refusal) {
    return ForeignFiles.causeOfRefusal(firstBytes, extension())
        .map(cause -> new BadInputException(name + ": " + cause, refusal))
        .orElse(refusal);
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
