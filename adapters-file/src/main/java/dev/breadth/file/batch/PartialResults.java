package dev.breadth.file.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.answer.Status;
import dev.breadth.engine.StatusCounts;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/**
 * How much of a killed run's output can be kept.
 *
 * @param bytes the length of the part that holds whole lines' results
 * @param line the last batch line in that part
 * @param pictures the files that those results name, each with its line
 */
record PartialResults(long bytes, long line, StatusCounts counts, Map<String, Long> pictures) {
  /** How every object begins. Only the names of a pair can come before the status. */
  private static final Pattern LEAD =
      Pattern.compile(
          "\\{\"line\":(\\d{1,18}),(\"case\":\\d+,)?(?:\"(?:from|to)\":\"(?:[^\"\\\\]++|\\\\.)*+\",)*+\"status\":\"([a-z-]+)\"");

  /** It comes after the answer, so near the end of its object. */
  private static final String PICTURE = ",\"picture\":\"";

  /** Of a longer object, only this much of each end is sure to be looked at. */
  private static final int END_BYTES = 1 << 16;

  /**
   * The last object may be torn, and the last line of many cases may lack some: both are left out.
   */
  static PartialResults scan(InputStream in) throws IOException {
    Scan scan = new Scan();
    byte[] block = new byte[1 << 16];
    byte[] ends = new byte[3 * END_BYTES];
    int length = 0;
    long position = 0;
    for (int count = in.read(block); count > 0; count = in.read(block)) {
      for (int at = 0; at < count; at++) {
        position++;
        if (block[at] == '\n') {
          if (!scan.add(new String(ends, 0, length, UTF_8), position)) {
            return scan.kept();
          }
          length = 0;
        } else {
          if (length == ends.length) {
            length -= END_BYTES;
            System.arraycopy(ends, length, ends, END_BYTES, END_BYTES);
          }
          ends[length++] = block[at];
        }
      }
    }
    return scan.kept();
  }

  private static final class Scan {
    private final StatusCounts kept = new StatusCounts();
    private long keptBytes;
    private long keptLine;
    private StatusCounts open = new StatusCounts();
    private long openBytes;
    private long openLine;
    private final Map<String, Long> pictures = new HashMap<>();

    /** Takes one whole object; false if it is none of ours, so that the rest must be redone. */
    boolean add(String object, long end) {
      Matcher lead = LEAD.matcher(object);
      Optional<Status> status =
          lead.lookingAt()
              ? Stream.of(Status.values())
                  .filter(each -> each.label().equals(lead.group(3)))
                  .findFirst()
              : Optional.empty();
      if (status.isEmpty()) {
        return false;
      }
      long line = Long.parseLong(lead.group(1));
      if (line != openLine) {
        keepOpenLine();
      }
      int picture = object.lastIndexOf(PICTURE);
      if (picture >= 0) {
        jsonString(object.substring(picture + PICTURE.length() - 1))
            .ifPresent(name -> pictures.putIfAbsent(name, line));
      }
      open.add(status.get());
      openBytes = end;
      openLine = line;
      if (lead.group(2) == null) {
        keepOpenLine();
      }
      return true;
    }

    /** The string that the text begins with; empty if it is damaged. */
    private static Optional<String> jsonString(String text) {
      try (JsonParser json = new JsonFactory().createParser(ObjectReadContext.empty(), text)) {
        return Optional.ofNullable(json.nextStringValue());
      } catch (JacksonException damaged) {
        return Optional.empty();
      }
    }

    private void keepOpenLine() {
      kept.addAll(open);
      open = new StatusCounts();
      keptBytes = openBytes;
      keptLine = openLine;
    }

    PartialResults kept() {
      pictures.values().removeIf(line -> line > keptLine);
      return new PartialResults(keptBytes, keptLine, kept, pictures);
    }
  }
}
