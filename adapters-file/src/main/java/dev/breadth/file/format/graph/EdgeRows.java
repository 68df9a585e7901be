package dev.breadth.file.format.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.table.Headings;
import dev.breadth.file.format.table.Layout;
import dev.breadth.file.format.table.Row;
import dev.breadth.file.format.table.TableOptions;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.file.format.table.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns the rows of a table into edges, by its {@link Layout}. The threads of a load share it. */
public final class EdgeRows {
  private static final byte[] DIRECTED = "directed".getBytes(UTF_8);
  private static final byte[] UNDIRECTED = "undirected".getBytes(UTF_8);
  private static final byte[] MUTUAL = "mutual".getBytes(UTF_8);
  private static final List<String> WEIGHTS = List.of("weight", "cost", "distance", "length");

  private final GraphLoad load;
  private final Layout layout;
  private final int from;
  private final int to;
  private final int typeColumn;
  private final int width;
  private final Optional<Sides> sides;
  private final FurtherCells further;

  /** A row is a header too if an end and one more cell are among these. */
  private final byte[][] headings;

  /** The bytes that a heading may begin with, which rule out nearly every cell at once. */
  private final boolean[] beginsHeading = new boolean[256];

  private volatile boolean hasDirectedRow;

  /** What goes before the names of each end, where the two columns hold different things. */
  public record Sides(String from, String to) {}

  /**
   * @param headings those of the layout, or else any that a comment gives
   * @param stated the sides that the file itself has
   */
  public EdgeRows(GraphLoad load, Layout layout, List<String> headings, Optional<Sides> stated) {
    this(load, layout, headings, stated, /* isText= */ true);
  }

  /**
   * For a format with typed columns, in which no row can be a header, and no cell Python's
   * attributes.
   */
  public static EdgeRows typed(GraphLoad load, Layout layout) {
    return new EdgeRows(load, layout, layout.header(), Optional.empty(), /* isText= */ false);
  }

  private EdgeRows(
      GraphLoad load,
      Layout layout,
      List<String> headings,
      Optional<Sides> stated,
      boolean isText) {
    this.further = new FurtherCells(load, headings, layout, isText);
    this.load = load;
    this.layout = layout;
    this.from = layout.ends().from();
    this.to = layout.ends().to();
    TableColumns columns = load.draft.columns;
    this.sides =
        load.options().get(TableOptions.TWO_SIDED) && !layout.data().isEmpty()
            ? Optional.of(
                new Sides(
                    columns.endName(/* isFirst= */ true) + ":",
                    columns.endName(/* isFirst= */ false) + ":"))
            : stated;
    sides.ifPresent(columns::prefix);
    this.typeColumn = load.isDirectionGiven() ? -1 : typeColumn(layout);
    this.width = layout.header().isEmpty() ? Integer.MAX_VALUE : layout.header().size();
    this.headings = isText ? headings(layout) : new byte[0][];
    for (byte[] heading : this.headings) {
      beginsHeading[heading[0] & 0xFF] = true;
      beginsHeading[(heading[0] & 0xFF) ^ ('a' - 'A')] = true;
    }
  }

  /**
   * Gephi's column for the direction of each edge. A Type column that holds other things, such as
   * kinds of road, is not that.
   */
  private static int typeColumn(Layout layout) {
    int column = Headings.indexOf(layout.header(), "Type");
    boolean isGephis =
        column >= 0
            && layout.data().column(column).stream()
                .anyMatch(type ->
                    List.of("directed", "undirected", "mutual")
                        .contains(type.toLowerCase(Locale.ROOT)));
    return isGephis ? column : -1;
  }

  /** None where the headings are names of vertices too, as A and B may be, or numbers. */
  private static byte[][] headings(Layout layout) {
    List<String> header = layout.header();
    if (header.size() < layout.ends().width()
        || Values.count(header.get(layout.ends().from())) >= 0
        || (Headings.sure(header).isEmpty() && layout.data().usesNameOf(header, layout.ends()))) {
      return new byte[0][];
    }
    List<String> words = new ArrayList<>(header);
    words.addAll(Headings.commonest());
    words.add("\ufeff" + header.getFirst()); // Joining files keeps the byte-order mark of each.

    for (TextRow row :
        layout.data().rows()) { // A word that is joined to an ordinary name is a name itself.
      List<String> ends = List.of(row.cell(layout.ends().from()), row.cell(layout.ends().to()));
      if (row.cells().stream().filter(cell -> Headings.indexOf(words, cell) >= 0).distinct().count()
          < 2) {
        words.removeAll(ends);
      }
    }

    return words.stream()
        .filter(word -> !word.isEmpty())
        .map(word -> word.getBytes(UTF_8))
        .toArray(byte[][]::new);
  }

  public FurtherCells further() {
    return further;
  }

  /**
   * The columns that {@link #take} looks at. A format that stores columns apart may leave the
   * others empty.
   */
  public BitSet columnsRead() {
    BitSet read = new BitSet();
    IntStream.concat(Arrays.stream(further.columns()), IntStream.of(from, to, typeColumn))
        .filter(column -> column >= 0)
        .forEach(read::set);
    return read;
  }

  /**
   * Whether a row whose ends are small numbers needs no {@link #take}. Its {@linkplain #further
   * further cells} are then handed on one by one, and its ends given to the writer as keys.
   */
  public boolean takesKeys() {
    return typeColumn < 0
        && sides.isEmpty()
        && !further.readsAttributes()
        && !further.reads(from)
        && !further.reads(to);
  }

  public void take(Row row, RowWriter writer) {
    if (row.size() > width) {
      throw new BadInputException(
          "the row has %s cells, but the header has %s; put a name that holds a separator in quotes"
              .formatted(row.size(), width));
    }
    if ((isHeading(row, from) || isHeading(row, to)) && isHeader(row)) {
      requireSameHeader(row);
      return;
    }
    if (row.size() == 1 && row.text(0).matches("\\(\\d+ rows?\\)")) {
      return; // psql ends a table so.
    }
    if (!further.isEmpty() && !writer.skips(row, from) && !writer.skips(row, to)) {
      further.read(row, writer);
    }
    boolean isTwoWay = typeColumn >= 0 && isTwoWay(row);
    if (sides.isPresent()) {
      writer.edge(
          writer.key(sides.get().from(), row, from),
          writer.key(sides.get().to(), row, to),
          isTwoWay);
    } else {
      writer.edge(row, from, to, isTwoWay);
    }
  }

  private boolean isHeader(Row row) {
    return IntStream.range(0, row.size())
            .filter(column -> isHeading(row, column))
            .mapToObj(row::text)
            .distinct()
            .count()
        > 1;
  }

  private boolean isHeading(Row row, int column) {
    if (row.isEmpty(column) || !beginsHeading[row.bytes()[row.begin(column)] & 0xFF]) {
      return false;
    }
    for (byte[] heading : headings) {
      if (row.shows(column, heading)) {
        return true;
      }
    }
    return false;
  }

  /** Files that were joined repeat their header, which does no harm unless the columns change. */
  private void requireSameHeader(Row row) {
    for (int column = 0; column < row.size(); column++) {
      if (!row.text(column).replace("\ufeff", "").equalsIgnoreCase(layout.header().get(column))) {
        throw new BadInputException(
            "this looks like a second header, with other columns than the first; give all rows the same columns, and remove it");
      }
    }
  }

  private boolean isTwoWay(Row row) {
    if (row.shows(typeColumn, UNDIRECTED) || row.shows(typeColumn, MUTUAL)) {
      return true;
    }
    if (!row.shows(typeColumn, DIRECTED)) {
      throw new BadInputException(
          "its Type is neither Directed nor Undirected; correct it, or give --directed or --undirected for all rows");
    }
    if (!hasDirectedRow) { // Writing each time would have the cores fight over this field.
      hasDirectedRow = true;
    }
    return false;
  }

  /** Ends the file. Where a Type column mixes both kinds, the undirected rows go both ways. */
  public void finish(Direction stated) {
    load.draft.state(
        typeColumn < 0 ? stated : hasDirectedRow ? Direction.DIRECTED : Direction.UNDIRECTED);
    WEIGHTS.stream()
        .filter(heading -> Headings.indexOf(layout.header(), heading) >= 0)
        .findFirst()
        .ifPresent(load::noteWeights);
  }
}
