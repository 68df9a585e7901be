package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.input.FileErrors;
import dev.breadth.file.input.TextBytes;
import dev.breadth.kernel.parallel.Team;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Lines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file of lines: its header one line at a time, and then its body on all cores.
 *
 * <p>Threads take turns to read, or unpack, the next block into their own buffer, and parse it
 * while it is in their cache. A block knows only its own lines, so a mistake gets its line number
 * at the end, when the blocks before it have been counted; the earliest one is reported.
 */
final class Blocks {
  private static final int BLOCKS_A_FORECAST = 32;
  private static final int PREVIEW_BYTES = 1 << 16;

  /** Room for a DIMACS file to describe millions of vertices first. */
  private static final int LONGEST_WITHOUT_EDGE = 128 << 20;

  private final GraphLoad load;
  private final BlockReader reader;
  private final long fileSize; // 0 if it is not known
  private Block top;
  private final LineCounts lineCounts = new LineCounts();
  private @Nullable Mistake earliest;
  private boolean isStopped;
  private long edgesSeen;
  private long bytesAtLastEdge;

  /** Parses the lines of a body; it is called from many threads. */
  @FunctionalInterface
  interface Parser {
    /** Adds the edges of one or more lines, and goes on to the next. */
    void parse(Block block, RowWriter writer);
  }

  private record Mistake(int block, int linesBefore, BadInputException problem) {}

  Blocks(GraphLoad load) throws IOException {
    Optional<Path> file = load.source().plainFile();
    this.load = load;
    this.reader = new BlockReader(TextBytes.of(load.source()));
    this.fileSize = file.isPresent() && load.isFirst() ? Files.size(file.get()) : 0;
    this.top = new Block(new byte[0], 0, -1);
    load.locateBy(lineCounts::lineOf);
  }

  /** The next line of the header, without taking it. */
  Optional<Line> peek() {
    while (!top.hasLine()) {
      requireShortHeader();
      Optional<Block> next = exchange(top);
      throwEarliest();
      if (next.isEmpty()) {
        return Optional.empty();
      }
      top = next.get();
    }
    return Optional.of(new Line(load.source().name(), lineOf(top.place()), top.text()));
  }

  private void requireShortHeader() {
    if (reader.hasNext() && reader.bytesRead() > Lines.LONGEST_LINE) {
      throw load.mistake(
          lineCounts.before(top.index) + top.lines,
          "the header and comments are longer than the limit of "
              + (Lines.LONGEST_LINE >> 20)
              + " MB; check the file's format");
    }
  }

  /** Takes the next line of the header. */
  Optional<Line> next() {
    Optional<Line> line = peek();
    if (line.isPresent()) {
      top.nextLine();
    }
    return line;
  }

  /** Takes the next line of the header if it is blank or a comment. */
  Optional<Line> nextComment(Comments comments) {
    return peek().isPresent() && comments.covers(top) ? next() : Optional.empty();
  }

  /**
   * A copy of the next lines, to try ways of splitting them. It holds at least one line if any is
   * left.
   */
  Block preview() {
    int end =
        Bytes.afterLastLine(top.bytes, top.at, Math.min(top.end, top.at + PREVIEW_BYTES), top.end);
    Block copy =
        new Block(
            Arrays.copyOfRange(top.bytes, top.at, end + Bytes.PADDING), end - top.at, top.index);
    copy.lines = top.lines;
    return copy;
  }

  /** Whether a preview that was read to its end has shown all that is left of the file. */
  boolean endsWith(Block preview) {
    return !reader.hasNext() && !preview.hasLine() && preview.end == top.end - top.at;
  }

  /** Says that the rows from here on are split in this way, so that no block ends within one. */
  void cutBetweenRows(Cells cells) {
    if (reader.hasNext()) {
      reader.unread(top, cells);
    }
  }

  /** The place of the next line. */
  long place() {
    return top.place();
  }

  long lineOf(long place) {
    return lineCounts.lineOf(place);
  }

  /** Takes lines up to the first that is neither blank nor begins with one of {@code marks}. */
  Optional<Line> nextBeyondComments(String marks) {
    Optional<Line> line = next();
    while (line.isPresent() && isBlankOrComment(line.get(), marks)) {
      line = next();
    }
    return line;
  }

  static boolean isBlankOrComment(Line line, String marks) {
    String text = line.text().replace('\u00a0', ' ').trim();
    return text.isEmpty() || marks.indexOf(text.charAt(0)) >= 0;
  }

  /** Parses all lines that are left. One thread gets them in order. */
  void parse(int threads, Parser parser) {
    peek();
    Team.run(
        reader.hasNext() ? threads : 1,
        (_, member) -> {
          try {
            work(member == 0 ? top : new Block(new byte[0], 0, -1), parser);
          } finally {
            stop();
          }
        });
    throwEarliest();
  }

  private void work(Block first, Parser parser) {
    EdgeList edges = load.edges();
    RowWriter writer = load.writer();
    Optional<Block> next = Optional.of(first);
    for (; next.isPresent(); next = exchange(next.get())) {
      Block block = next.get();
      writer.beginBlock(block.index, block.bytes, line -> block.lines = line);
      try {
        parseAll(block, writer, parser);
      } catch (BadInputException problem) {
        report(new Mistake(block.index, block.lines, problem));
      }
      if (block.index > 0 && block.index % BLOCKS_A_FORECAST == 0) {
        edges.forecast(shareRead());
        requireProgress(edges.size(), block);
      }
    }
  }

  private static void parseAll(Block block, RowWriter writer, Parser parser) {
    while (block.hasLine()) {
      parser.parse(block, writer);
    }
    writer.flush();
  }

  /** Counts the lines of a block that is done, and reads the next into its bytes. */
  private synchronized Optional<Block> exchange(Block done) {
    if (done.index >= 0) {
      lineCounts.set(done.index, done.lines);
    }
    try {
      return isStopped || !reader.hasNext()
          ? Optional.empty()
          : Optional.of(reader.next(done.bytes));
    } catch (BadInputException problem) {
      report(new Mistake(reader.count(), 0, problem));
    } catch (IOException thrown) {
      report(new Mistake(reader.count(), 0, new BadInputException(FileErrors.cause(thrown))));
    }
    return Optional.empty();
  }

  private synchronized void requireProgress(long edges, Block block) {
    if (edges != edgesSeen) {
      edgesSeen = edges;
      bytesAtLastEdge = reader.bytesRead();
    } else if (reader.bytesRead() - bytesAtLastEdge > LONGEST_WITHOUT_EDGE) {
      String problem =
          "it goes on past the limit of "
              + (LONGEST_WITHOUT_EDGE >> 20)
              + " MB with no edge; check the file's format";
      report(new Mistake(block.index, 0, new BadInputException(problem)));
    }
  }

  private synchronized double shareRead() {
    return fileSize == 0 ? 1 : Math.min(1, (double) reader.bytesRead() / fileSize);
  }

  private synchronized void stop() {
    isStopped = true;
  }

  private synchronized void report(Mistake mistake) {
    stop();
    if (earliest == null || mistake.block() < earliest.block()) {
      earliest = mistake;
    }
  }

  private void throwEarliest() {
    Mistake mistake = earliest;
    if (mistake != null) {
      long line = lineCounts.before(mistake.block()) + mistake.linesBefore() + 1;
      throw load.mistake(line, mistake.problem());
    }
  }
}
