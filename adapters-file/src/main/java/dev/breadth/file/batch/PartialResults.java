package dev.breadth.file.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.answer.Status;
import dev.breadth.engine.Census;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How much of a killed run's output can be kept.
 *
 * @param bytes the length of the part that holds whole lines' results
 * @param line the last batch line in that part
 */
record PartialResults(long bytes, long line, Census census) {
  /** How every object begins. Only the names of a pair can come before the status. */
  private static final Pattern LEAD =
      Pattern.compile(
          "\\{\"line\":(\\d{1,18}),(\"case\":\\d+,)?(?:\"(?:from|to)\":\"(?:[^\"\\\\]++|\\\\.)*+\",)*+\"status\":\"([a-z-]+)\"");

  private static final int LONGEST_LEAD = 1 << 16;

  /**
   * The last object may be torn, and the last line of many cases may lack some: both are left out.
   */
  static PartialResults scan(InputStream in) throws IOException {
    Scan scan = new Scan();
    byte[] block = new byte[1 << 16];
    byte[] lead = new byte[LONGEST_LEAD];
    int leadLength = 0;
    long position = 0;
    for (int count = in.read(block); count > 0; count = in.read(block)) {
      for (int at = 0; at < count; at++) {
        position++;
        if (block[at] == '\n') {
          if (!scan.add(new String(lead, 0, leadLength, UTF_8), position)) {
            return scan.kept();
          }
          leadLength = 0;
        } else if (leadLength < lead.length) {
          lead[leadLength++] = block[at];
        }
      }
    }
    return scan.kept();
  }

  private static final class Scan {
    private final Census kept = new Census();
    private long keptBytes;
    private long keptLine;
    private Census open = new Census();
    private long openBytes;
    private long openLine;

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
      open.add(status.get());
      openBytes = end;
      openLine = line;
      if (lead.group(2) == null) {
        keepOpenLine();
      }
      return true;
    }

    private void keepOpenLine() {
      kept.addAll(open);
      open = new Census();
      keptBytes = openBytes;
      keptLine = openLine;
    }

    PartialResults kept() {
      return new PartialResults(keptBytes, keptLine, kept);
    }
  }
}
