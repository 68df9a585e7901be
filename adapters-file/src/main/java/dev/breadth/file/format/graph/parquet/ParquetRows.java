package dev.breadth.file.format.graph.parquet;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.RowSchema;
import dev.breadth.domain.route.Views;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.EdgeRows;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.format.table.EndColumns;
import dev.breadth.file.format.table.Layout;
import dev.breadth.file.format.table.LayoutSearch;
import dev.breadth.file.format.table.RowSample;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.file.input.FileErrors;
import dev.breadth.file.input.Portion;
import dev.breadth.file.input.SeekableSource;
import dev.breadth.kernel.parallel.Team;
import dev.breadth.spi.ImpliedOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.parquet.format.RowGroup;

/**
 * Turns the rows of a Parquet file into edges. Each row group is read by one thread, and a row's
 * number stands for its line.
 */
final class ParquetRows {
  private final GraphLoad load;
  private final ParquetFile file;
  private final List<RowGroup> groups;

  /** How many rows lie before each group, and then in all. */
  private final long[] rowsBefore;

  private final AtomicLong rowsRead = new AtomicLong();

  /** By their groups, so that the same one is reported on any number of threads. */
  private final ConcurrentSkipListMap<Integer, BadInputException> mistakes =
      new ConcurrentSkipListMap<>();

  private ParquetRows(GraphLoad load, ParquetFile file) {
    this.load = load;
    this.file = file;
    this.groups = file.groups().stream().filter(group -> group.getNum_rows() > 0).toList();
    this.rowsBefore = new long[groups.size() + 1];
    for (int group = 0; group < groups.size(); group++) {
      rowsBefore[group + 1] =
          rowsBefore[group] + Math.min(groups.get(group).getNum_rows(), Integer.MAX_VALUE);
    }
  }

  static void read(GraphLoad load) throws IOException {
    try (SeekableByteChannel channel = SeekableSource.open(load.source())) {
      new ParquetRows(load, new ParquetFile(channel)).readAll();
    }
  }

  private void readAll() throws IOException {
    // A filter may yet drop rows that are kept, before each becomes two arcs.
    boolean isDoubled = load.options().has(GraphOptions.UNDIRECTED) && !load.keepsRows();
    int most = isDoubled ? Graph.MOST_ARCS / 2 : Graph.MOST_ARCS;
    if (rowsBefore[groups.size()] > most && !load.isCut()) {
      throw new LimitException("it has more rows than the limit of " + most + "; use a part of it");
    }
    if (!file.lists().isEmpty()
        && load.options().get(ImpliedOptions.KEPT_COLUMNS).contains(RowSchema.ALL)) {
      load.source()
          .note(
              "its columns of lists are left out: "
                  + BadInputException.quote(String.join(",", file.lists())));
    }
    List<String> headings = Views.map(file.columns(), ParquetColumn::name);
    Layout layout =
        new LayoutSearch(load.source(), load.options(), LayoutSearch.Kind.TABLE)
            .under(headings, sample());
    if (isText(layout.ends().from()) && isText(layout.ends().to())) {
      load.keepSpellingsApart();
    }
    EdgeRows edges = EdgeRows.typed(load, layout);
    load.locateBy(place -> rowsBefore[(int) (place >> Integer.SIZE)] + (int) place + 1);
    List<GroupReader> readers =
        Stream.generate(() -> new GroupReader(edges, layout.ends())).limit(load.threads()).toList();
    Team.forEach(load.threads(), groups.size(), (member, group) -> readers.get(member).read(group));
    if (!mistakes.isEmpty()) {
      throw mistakes.firstEntry().getValue();
    }
    edges.finish(Direction.UNSAID);
  }

  private boolean isText(int column) throws IOException {
    return new ValueSpelling(file.columns().get(column).field()).isText();
  }

  /**
   * The first rows, which tell the ends from columns with names like theirs. A column is read only
   * if its cells are looked at.
   */
  private RowSample sample() throws IOException {
    int size = groups.isEmpty() ? 0 : (int) Math.min(RowSample.ROWS, rowsBefore[1]);
    Map<Integer, List<String>> columns = new HashMap<>();
    return new RowSample(
        Views.of(
            size,
            row ->
                new TextRow(
                    row + 1L,
                    row + 1L,
                    Views.of(
                        file.columns().size(),
                        column ->
                            columns
                                .computeIfAbsent(column, _ -> firstCells(column, size))
                                .get(row)))));
  }

  private List<String> firstCells(int column, int count) {
    BitSet one = new BitSet();
    one.set(column);
    List<String> cells = new ArrayList<>();
    try {
      GroupRows rows = new GroupRows(file, groups.getFirst(), one, new HashMap<>());
      while (cells.size() < count) {
        int size = rows.next();
        rows.spell(one);
        IntStream.range(0, Math.min(size, count - cells.size()))
            .forEach(row -> cells.add(rows.row(row).text(column)));
      }
    } catch (IOException thrown) {
      throw new UncheckedIOException(thrown);
    }
    return cells;
  }

  /** Reads group after group on one thread, into the same buffers. */
  private final class GroupReader {
    private final EdgeRows edges;
    private final EndColumns ends;
    private final Map<Integer, ChunkPages.Buffers> buffers = new HashMap<>();

    GroupReader(EdgeRows edges, EndColumns ends) {
      this.edges = edges;
      this.ends = ends;
    }

    void read(int group) {
      boolean isReadElsewhere =
          load.source() instanceof Portion portion
              && !portion.holds((double) rowsBefore[group] / rowsBefore[groups.size()]);
      if (isReadElsewhere || mistakes.lowerKey(group) != null) {
        return;
      }
      RowWriter writer = load.writer();
      try {
        takeRows(group, writer);
      } catch (BadInputException wrong) {
        mistakes.put(
            group, load.mistake(rowsBefore[group] + writer.line() + 1, wrong.getMessage()));
      } catch (IOException thrown) {
        mistakes.put(group, FileErrors.reading(load.source().name(), thrown));
      }
    }

    private void takeRows(int group, RowWriter writer) throws IOException {
      BitSet all = edges.columnsRead();
      GroupRows rows = new GroupRows(file, groups.get(group), all, buffers);
      Optional<KeyedRows> keyed =
          edges.takesKeys()
              ? Optional.of(new KeyedRows(rows, ends, edges.further()))
              : Optional.empty();
      for (int first = 0, size = rows.next(); size > 0; first += size, size = rows.next()) {
        if (keyed.isPresent() && keyed.get().prepare()) {
          writer.beginBlock(group, new byte[0], writer::atLine);
          keyed.get().take(first, size, writer);
        } else {
          writer.beginBlock(group, rows.spell(all), writer::atLine);
          takeCells(rows, first, size, writer);
        }
        writer.flush();
        long read = rowsRead.addAndGet(size);
        if (load.isFirst() && !load.isCut() && read >> 20 > (read - size) >> 20) {
          load.edges().forecast((double) read / rowsBefore[groups.size()]);
        }
      }
    }

    private void takeCells(GroupRows rows, int first, int size, RowWriter writer) {
      for (int at = 0; at < size; at++) {
        edges.take(rows.row(at), writer.atLine(first + at));
      }
    }
  }
}
