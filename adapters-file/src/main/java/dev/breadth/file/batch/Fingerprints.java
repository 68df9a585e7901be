package dev.breadth.file.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.file.output.AtomicFile;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The file that says what a partial file's results were made from. Its first line is the batch's
 * fingerprint. Each further line is an input: the first batch line that asked for it, its digest,
 * and its URL-encoded name. Names are relative to the batch file, so that its folder may be moved.
 */
final class Fingerprints {
  private static final String DIGEST = "([0-9a-f]{64}|" + Digests.NONE + ")";
  private static final Pattern BATCH = Pattern.compile(DIGEST + "\\s*");

  /** A line that a kill has cut off lacks its end, and no result depends on it. */
  private static final Pattern INPUT = Pattern.compile("(?m)^(\\d{1,18}) " + DIGEST + " (\\S*)\n");

  private final Path file;
  private final Path folder;
  private final Set<InputDigest> added = new HashSet<>();

  /** {@code folder} holds the batch file. */
  Fingerprints(Path file, Path folder) {
    this.file = file;
    this.folder = folder.toAbsolutePath();
  }

  private String text() throws IOException {
    return Files.exists(file) ? Files.readString(file, ISO_8859_1) : "";
  }

  /** Whether a file of another kind has this name. */
  boolean isForeign() throws IOException {
    String text = text();
    return !text.isEmpty() && !BATCH.matcher(text).lookingAt();
  }

  boolean isOf(String batch) throws IOException {
    return text().startsWith(batch);
  }

  /** Reads the inputs of the lines up to {@code lastLine}, each with the first line that had it. */
  Map<InputDigest, Long> inputsUpTo(long lastLine) throws IOException {
    Map<InputDigest, Long> inputs = new LinkedHashMap<>();
    for (Matcher entry = INPUT.matcher(text()); entry.find(); ) {
      long line = Long.parseLong(entry.group(1));
      if (line <= lastLine) {
        inputs.putIfAbsent(
            new InputDigest(
                folder.resolve(URLDecoder.decode(entry.group(3), UTF_8)), entry.group(2)),
            line);
      }
    }
    return inputs;
  }

  /** Writes the file anew. */
  void begin(String batch, Map<InputDigest, Long> inputs) throws IOException {
    StringBuilder text = new StringBuilder(batch).append('\n');
    inputs.forEach((input, line) -> text.append(entry(line, input)));
    try (AtomicFile whole = AtomicFile.create(file)) {
      whole.stream().write(text.toString().getBytes(UTF_8));
      whole.commit();
    }
  }

  /** Call before the line's results are written. */
  void add(long line, InputDigest input) throws IOException {
    if (added.add(input)) {
      Files.writeString(file, entry(line, input), StandardOpenOption.APPEND);
    }
  }

  private String entry(long line, InputDigest input) {
    Path name = input.file().toAbsolutePath();
    // Not relativize(), which would take link/.. for no step at all.
    if (name.startsWith(folder) && !name.equals(folder)) {
      name = name.subpath(folder.getNameCount(), name.getNameCount());
    }
    return line + " " + input.digest() + " " + URLEncoder.encode(name.toString(), UTF_8) + "\n";
  }

  void delete() throws IOException {
    Files.deleteIfExists(file);
  }
}
