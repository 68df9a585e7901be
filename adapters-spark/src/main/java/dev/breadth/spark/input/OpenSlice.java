package dev.breadth.spark.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.GraphPiece;
import dev.breadth.file.format.graph.TableFormat;
import dev.breadth.file.input.Portion;
import dev.breadth.file.input.StreamedFile;
import dev.breadth.file.input.TextBytes;
import dev.breadth.spi.option.Options;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.hadoop.fs.FSDataInputStream;

/**
 * A slice whose file is open, and which gives its rows as portions that each fit in memory.
 *
 * <p>A portion of text begins with the top of its file. So the header, the separator and all else
 * that is decided by the first rows come out the same for every portion, and the rows that are
 * repeated do no harm, since a repeated edge counts once.
 */
final class OpenSlice implements AutoCloseable {
  /** Several times what the readers look at to decide. */
  private static final int TOP_BYTES = 1 << 18;

  private static final int BYTE_ORDER_MARK_BYTES = 3;

  private final Slice slice;
  private final HadoopFiles files;
  private final StreamedFile file;
  private final int portionBytes;

  /** The first rows; all of them if the file is short. */
  private byte[] top = {};

  /** What was read of the text, but is not yet in a portion. */
  private byte[] carried = {};

  private InputStream rest = InputStream.nullInputStream();
  private boolean isAtTop;
  private boolean hasNext = true;

  /**
   * Some rows of the file.
   *
   * @param repeatedLines how many lines of the top stand before its own
   * @param lines how many are its own, if the file is cut
   * @param mayEndInQuotes whether it seems to end within a quoted cell
   * @param commentWords those that decide whether its own lines are comments
   */
  record Rows(
      Portion portion,
      long bytes,
      long repeatedLines,
      long lines,
      boolean mayEndInQuotes,
      List<String> commentWords) {}

  OpenSlice(
      Slice slice, HadoopFiles files, Options options, int portionBytes, Consumer<String> notes)
      throws IOException {
    this.slice = slice;
    this.files = files;
    this.portionBytes = portionBytes;
    this.isAtTop = slice.begin == 0;
    this.file =
        new StreamedFile(
            slice.name, files.open(slice), GraphCommands.CATALOG, Graph.class, options, notes);
    try {
      if (isText()) {
        openText();
      }
    } catch (IOException | RuntimeException thrown) {
      close();
      throw thrown;
    }
  }

  boolean isText() {
    return switch (file.format().name()) {
      case "edges", "csv" -> true;
      case "parquet" -> false;
      default ->
          throw new BadInputException(
              "%s is read as %s, and --spark reads edge lists, CSV and Parquet; convert it, or leave out --spark"
                  .formatted(slice.name, file.format().name()));
    };
  }

  private void openText() throws IOException {
    int topBytes = Math.min(TOP_BYTES, portionBytes);
    rest = TextBytes.of(file.source());
    carried = rest.readNBytes(topBytes);
    top =
        carried.length < topBytes
            ? carried
            : Arrays.copyOf(carried, LineEnds.lastRowEnd(carried, slice.name));
    if (slice.isWhole() || slice.begin == slice.end) {
      return;
    }
    FSDataInputStream raw = files.open(slice);
    OptionalInt offset = offsetOfText(raw);
    if (offset.isEmpty()) { // What is packed or in another encoding falls to its first slice.
      raw.close();
      hasNext = isAtTop;
      return;
    }
    long end = LineEnds.lineBeginFrom(raw, slice.end);
    long begin = isAtTop ? offset.getAsInt() : LineEnds.lineBeginFrom(raw, slice.begin);
    raw.seek(begin);
    carried = new byte[0];
    rest = BoundedInputStream.builder().setInputStream(raw).setMaxCount(end - begin).get();
  }

  /** Where the text begins, if the file holds it as it is. */
  private OptionalInt offsetOfText(InputStream raw) throws IOException {
    byte[] stored = raw.readNBytes(BYTE_ORDER_MARK_BYTES + top.length);
    return IntStream.of(0, BYTE_ORDER_MARK_BYTES)
        .filter(_ -> file.source().encoding().orElse(UTF_8).equals(UTF_8))
        .filter(offset ->
            offset + top.length <= stored.length
                && Arrays.equals(stored, offset, offset + top.length, top, 0, top.length))
        .findFirst();
  }

  boolean hasNext() {
    return hasNext;
  }

  /** Just enough of the file to show its columns. */
  Portion top() {
    return new SlicePortion(
        file.source(),
        new ByteArrayInputStream(top),
        files,
        slice.range(0, 0),
        /* isWhole= */ false);
  }

  Rows next() throws IOException {
    if (!isText()) {
      hasNext = false;
      return new Rows(
          new SlicePortion(file.source(), rest, files, slice, slice.isWhole()),
          slice.end - slice.begin,
          0,
          0,
          false,
          List.of());
    }
    // A slice goes on to the end of a line, and should still be one portion.
    int most = portionBytes + portionBytes / 2;
    byte[] text = new SequenceInputStream(new ByteArrayInputStream(carried), rest).readNBytes(most);
    hasNext = text.length == most;
    int end = hasNext ? LineEnds.lastRowEnd(text, slice.name) : text.length;
    carried = Arrays.copyOfRange(text, end, text.length);
    byte[] repeated = isAtTop ? new byte[0] : top;
    boolean isWhole = isAtTop && !hasNext && slice.isWhole();
    isAtTop = false;
    InputStream joined =
        new SequenceInputStream(
            new ByteArrayInputStream(repeated), new ByteArrayInputStream(text, 0, end));
    return new Rows(
        new SlicePortion(file.source(), joined, files, slice, isWhole),
        end,
        LineEnds.count(repeated, repeated.length),
        isWhole ? 0 : LineEnds.count(text, end),
        !isWhole && LineEnds.endsInQuotes(text, end),
        CommentWords.of(text, end));
  }

  void addTo(GraphPiece piece, Portion portion) throws IOException {
    try {
      piece.add((TableFormat) file.format(), portion, slice.constants);
    } catch (BadInputException refused) {
      throw file.explain(refused);
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
    rest.close();
  }
}
