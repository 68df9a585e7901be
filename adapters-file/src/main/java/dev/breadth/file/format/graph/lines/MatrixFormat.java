package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.grid.SymbolRows;
import dev.breadth.file.format.table.RowSample;
import dev.breadth.file.format.table.Values;
import java.io.IOException;
import java.util.List;

/**
 * An adjacency matrix: a square of numbers, spelled as a text grid is, or a table with labels above
 * and beside them.
 */
public final class MatrixFormat extends GraphFormat {
  public MatrixFormat() {
    super("matrix", "A square of numbers in which 0 is no edge, with or without labels.");
  }

  @Override
  protected Graph read(GraphLoad load) throws IOException {
    MatrixRows rows = new MatrixRows(load);
    if (hasLabels(load.source().head())) {
      readLabeled(load, rows);
    } else {
      SymbolRows.read(load.source(), load.options(), rows);
    }
    return rows.build();
  }

  /** Labels leave the corner empty, or are words. pandas and R may also leave the corner out. */
  private static boolean hasLabels(String head) {
    List<List<String>> lines =
        head.lines()
            .filter(line -> !line.isBlank())
            .limit(2)
            .map(line ->
                List.of(line.stripTrailing().replace("\"", "").split("[,;\\t]|(?<=\\S) +", -1)))
            .toList();
    if (lines.size() < 2
        || lines.get(1).size() < 2
        || head.stripLeading().matches("(?s)(\\w+ *= *)?([\\w.]*\\()?[\\[{`].*")) {
      return false;
    }
    List<String> first = lines.get(0);
    return (first.getFirst().isBlank() && first.size() > 1)
        || first.stream().noneMatch(cell -> Values.isNumberOrTime(Symbol.plain(cell.strip())))
        || (first.size() > 2 && first.size() + 1 == lines.get(1).size())
        || (first.size() > 2
            && RowSample.countsFromZero(first)
            && head.strip().lines().count() == first.size() + 1);
  }

  private static void readLabeled(GraphLoad load, MatrixRows rows) throws IOException {
    Blocks blocks = new Blocks(load);
    Comments comments = new Comments(load, "");
    Top top = new Top(load, blocks, comments, _ -> {});
    Separator separator = top.statedSeparator().orElseGet(() -> SeparatorChoice.ofTable(top));
    Cells cells = separator.cells(load.options(), comments);

    blocks.cutBetweenRows(cells);
    blocks.parse(
        1,
        (block, _) -> {
          cells.split(block);
          if (block.row.size() > 0) {
            rows.addLabeledRow(block.row.texts());
          }
          block.nextLine();
        });
  }
}
