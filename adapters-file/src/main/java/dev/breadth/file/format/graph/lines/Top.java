package dev.breadth.file.format.graph.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.table.RowSample;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.file.input.FileErrors;
import dev.breadth.spi.input.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The top of a file of lines: its leading comments, and then its first rows as each separator would
 * split them.
 */
final class Top {
  /** Excel names the separator on a line of its own. */
  private static final String SEPARATOR_LINE = "sep=";

  private final GraphLoad load;
  private final Blocks blocks;
  private final Comments comments;
  private final Map<Separator, RowSample> samples = new EnumMap<>(Separator.class);
  private Optional<Separator> stated;
  private Optional<Line> lastComment = Optional.empty();
  private boolean isWholeFile;

  /** Takes the comments, and gives each to {@code onComment}. */
  Top(GraphLoad load, Blocks blocks, Comments comments, Consumer<Line> onComment) {
    this.load = load;
    this.blocks = blocks;
    this.comments = comments;
    this.stated = load.options().get(Separator.OPTION);
    Optional<Separator> named =
        blocks
            .peek()
            .map(Line::text)
            .filter(
                text -> text.startsWith(SEPARATOR_LINE) && text.length() > SEPARATOR_LINE.length())
            .flatMap(text ->
                Separator.of(text.substring(SEPARATOR_LINE.length(), SEPARATOR_LINE.length() + 1)));
    if (named.isPresent()) {
      blocks.next();
      stated = stated.or(() -> named);
    }
    for (Optional<Line> line = blocks.nextComment(comments);
        line.isPresent();
        line = blocks.nextComment(comments)) {
      onComment.accept(line.get());
      lastComment = line.get().text().isBlank() ? lastComment : line;
    }
    Line first =
        blocks
            .peek()
            .orElseThrow(() ->
                load.mistake("there is no edge in it; give two names a line" + comments.hint()));
    comments.endTop(blocks.place());
    if (first.text().indexOf('\0') >= 0) {
      throw first.mistake(FileErrors.NOT_TEXT);
    }
  }

  /** The separator that the user or the file names. */
  Optional<Separator> statedSeparator() {
    return stated;
  }

  /** Whether the latest sample has every row of the file. */
  boolean isWholeFile() {
    return isWholeFile;
  }

  RowSample sample(Separator separator) {
    return samples.computeIfAbsent(separator, this::split);
  }

  private RowSample split(Separator separator) {
    Cells cells = separator.cells(load.options(), comments);
    Block block = blocks.preview();
    List<TextRow> rows = new ArrayList<>();
    for (; block.hasLine() && rows.size() < RowSample.ROWS; block.nextLine()) {
      long line = blocks.lineOf(block.place());
      int begin = block.at;
      try {
        if (!comments.covers(block)) {
          cells.split(block);
          if (block.row.size() > 0) {
            rows.add(
                new TextRow(
                    line,
                    blocks.lineOf(block.place()),
                    block.row.texts(),
                    separator == Separator.BLANK));
          }
        }
      } catch (BadInputException broken) {
        // The preview may end within the row, or the separator be the wrong one. If not, parsing
        // will report it.
        block.at = begin;
        if (!rows.isEmpty()) {
          break;
        }
      }
    }
    isWholeFile = blocks.endsWith(block);
    return new RowSample(rows);
  }

  /** The comment right above the rows as a row, without its mark. NumPy puts the header there. */
  Optional<TextRow> commentAsRow(Separator separator) {
    return lastComment.flatMap(line -> {
      byte[] text = (line.text().strip().substring(1) + "\n").getBytes(UTF_8);
      Block block = new Block(Arrays.copyOf(text, text.length + Bytes.PADDING), text.length, 0);
      try {
        separator.cells(load.options(), comments).split(block);
      } catch (BadInputException noRow) {
        return Optional.empty();
      }
      return Optional.of(new TextRow(line.number(), line.number(), block.row.texts()));
    });
  }
}
