package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.csv.CsvDialect;
import dev.breadth.file.format.csv.EndColumns;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.graph.Load;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A table with an edge in each row. */
public final class CsvFormat extends GraphFormat {
  private static final List<String> WEIGHTS = List.of("weight", "cost", "distance", "length");
  private static final int LONGEST_COLUMN_NUMBER = 100_000;

  public CsvFormat() {
    super("csv", "A table with a header such as Source/Target, or --columns.", "csv", "tsv");
  }

  @Override
  public List<Option<?>> options() {
    return GraphOptions.with(GraphOptions.COLUMNS);
  }

  @Override
  protected Match matchText(Source source) throws IOException {
    String line = source.firstLine();
    if (line.startsWith("#") || line.startsWith("%")) {
      return Match.NO;
    }
    String cells = line.replace(';', ',').replace('\t', ',');
    return cells.contains(",") && EndColumns.sure(List.of(cells.split(",", -1))).isPresent()
        ? Match.BY_FIRST_LINES
        : Match.NO;
  }

  @Override
  protected Graph read(Load load) throws IOException {
    CsvDialect dialect = dialect(load);
    if (!load.isFormatGiven()) {
      dialect.requireNoDataAbove(load.source());
    }
    Blocks blocks = new Blocks(load, new CsvCells(dialect.separator()));
    for (long line = 0; line < dialect.linesAbove(); line++) {
      blocks.next();
    }
    CsvEdges parser = new CsvEdges(dialect, load.isDirectionGiven());
    EdgeList edges = EdgeList.named();
    blocks.parse(edges, load.threads(), parser);
    Graph graph = load.build(edges, parser.direction());
    parser.repeatedHeaderNote().ifPresent(load.source()::note);
    load.requireOneSpellingOfNumbers(graph, name());
    if (WEIGHTS.stream().anyMatch(heading -> EndColumns.indexOf(dialect.header(), heading) >= 0)) {
      load.noteWeights();
    }
    return graph;
  }

  private static CsvDialect dialect(Load load) throws IOException {
    Source source = load.source();
    if (source.head().indexOf('\0') >= 0) {
      throw load.mistake(BadInputException.NOT_TEXT);
    }
    Optional<String> columns = load.options().get(GraphOptions.COLUMNS);
    if (columns.isEmpty()) {
      return found(load, CsvDialect.underUsualHeader(source), "such as Source,Target or from,to");
    }
    List<String> names = Stream.of(columns.get().split(",", -1)).map(String::strip).toList();
    if (names.size() != 2 || names.contains("") || names.get(0).equals(names.get(1))) {
      throw new BadInputException(
          "--columns takes two different columns, such as origin,destination or 1,2");
    }
    long from = SizeHeader.count(names.get(0));
    long to = SizeHeader.count(names.get(1));
    if (from < 0 || to < 0) {
      return found(
          load,
          CsvDialect.underHeader(source, names.get(0), names.get(1)),
          "with the columns " + BadInputException.quote(columns.get()));
    }
    if (Math.min(from, to) == 0 || Math.max(from, to) > LONGEST_COLUMN_NUMBER || from == to) {
      throw new BadInputException("--columns counts from 1; give two columns of the file");
    }
    return numbered(source, new EndColumns((int) from - 1, (int) to - 1));
  }

  /** Numbers are for a file with no header, but an unmistakable header is no edge. */
  private static CsvDialect numbered(Source source, EndColumns ends) throws IOException {
    Optional<CsvDialect> headed =
        CsvDialect.underUsualHeader(source)
            .filter(top -> EndColumns.sure(top.header()).isPresent());
    if (headed.isEmpty()) {
      return CsvDialect.withoutHeader(source, ends);
    }
    CsvDialect top = headed.get();
    return new CsvDialect(
        top.separator(), top.linesAbove(), top.dataAbove(), top.header(), ends, top.sample());
  }

  private static CsvDialect found(Load load, Optional<CsvDialect> dialect, String wanted)
      throws IOException {
    if (dialect.isEmpty()) {
      throw load.mistake(
          ("it has no header %s, and begins with %s; give --columns A,B with two names from"
                  + " its header, or with numbers from 1 if it has none")
              .formatted(wanted, BadInputException.quote(load.source().firstLine())));
    }
    return dialect.get();
  }
}
