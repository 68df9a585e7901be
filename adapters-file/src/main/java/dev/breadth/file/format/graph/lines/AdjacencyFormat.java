package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.NeighborOrder;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.format.table.Row;
import dev.breadth.file.format.table.RowSample;
import dev.breadth.file.format.table.TableOptions;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A vertex, then its neighbors, on each line. */
public final class AdjacencyFormat extends GraphFormat {
  private static final String ONLY_NAMES =
      "it seems to have colons or arrows between its names; put only blanks there, or give --separator blank if they belong to the names";

  public AdjacencyFormat() {
    super("adjacency", "A vertex, then its neighbors, on each line.", "adjlist");
  }

  @Override
  public List<Option<?>> options() {
    return GraphOptions.with(Separator.OPTION, TableOptions.QUOTES, Comments.OPTION);
  }

  @Override
  protected Graph read(GraphLoad load) throws IOException {
    load.takesWeights(/* hasWeights= */ false);
    Blocks blocks = new Blocks(load);
    Comments comments = new Comments(load, Comments.ANY);
    Top top = new Top(load, blocks, comments, _ -> {});
    Separator separator = top.statedSeparator().orElseGet(() -> separator(load, top));
    Cells cells = separator.cells(load.options(), comments);
    boolean takesAnyName = load.isFormatGiven();
    blocks.cutBetweenRows(cells);
    blocks.parse(
        load.threads(),
        (block, writer) -> {
          if (!comments.covers(block)) {
            cells.split(block);
            takeRow(block.row, writer.atLine(block.lines), takesAnyName);
          }
          block.nextLine();
        });
    Graph graph = load.build(Direction.UNSAID, NeighborOrder.LISTED);
    comments.requireRightlyTaken(graph.names(), separator, 0);
    return graph;
  }

  /** Blanks, unless that would leave every line a single name with commas or the like in it. */
  private static Separator separator(GraphLoad load, Top top) {
    Optional<TextRow> spaced = SeparatorChoice.rowWithTabsAndSpaces(top, Integer.MAX_VALUE);
    if (spaced.isPresent()) {
      throw load.mistake(spaced.get().line(), SeparatorChoice.TABS_OR_BLANKS);
    }
    RowSample words = top.sample(Separator.BLANK);
    if (words.column(0).size() < words.rows().size()
        && words.rows().stream().filter(row -> row.cells().lastIndexOf(row.cell(0)) > 1).count() * 2
            > words.rows().size()) {
      throw load.mistake(
          words.first().line(),
          "its lines repeat their first word, as names with spaces would; part such names with tabs or put them in quotes, or give --separator blank");
    }
    for (TextRow row : words.rows()) {
      if (row.cell(0).endsWith(":") || Lookalikes.isArrow(row.cell(1))) {
        throw load.mistake(row.line(), ONLY_NAMES);
      }
    }
    boolean hasBlanks = words.rows().stream().anyMatch(row -> row.cells().size() > 1);
    Optional<Separator> mark = SeparatorChoice.withinNames(top, /* share= */ hasBlanks ? 0.3 : 0);
    if (!hasBlanks
        && mark.isEmpty()
        && words.column(0).stream().anyMatch(name -> name.contains(":"))) {
      throw load.mistake(words.first().line(), ONLY_NAMES);
    }
    if (mark.isEmpty() || !hasBlanks) {
      return mark.orElse(Separator.BLANK);
    }
    throw load.mistake(
        words.first().line(),
        "its lines have both blanks and '%s'; give %s if only that parts the names, or --separator blank if only blanks do"
            .formatted(mark.get().character, mark.get().option()));
  }

  private static void takeRow(Row row, RowWriter writer, boolean takesAnyName) {
    if (row.size() == 0) {
      return;
    }

    int vertex = writer.key(row, 0);
    writer.vertex(vertex);
    for (int column = 1; column < row.size(); column++) {
      if (!takesAnyName && opensAttributes(row.bytes(), row.begin(column))) {
        throw new BadInputException(
            "attributes in braces belong to NetworkX's multiline lists, which are not read; write an edge list with write_edgelist");
      }
      writer.edge(vertex, writer.key(row, column));
    }
  }

  private static boolean opensAttributes(byte[] bytes, int at) {
    return bytes[at] == '{' && (bytes[at + 1] == '}' || bytes[at + 1] == '\'');
  }
}
