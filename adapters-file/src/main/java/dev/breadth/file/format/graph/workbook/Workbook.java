package dev.breadth.file.format.graph.workbook;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.RecordTable;
import dev.breadth.file.format.table.EndColumns;
import dev.breadth.file.format.table.Headings;
import dev.breadth.file.format.table.Layout;
import dev.breadth.file.format.table.LayoutSearch;
import dev.breadth.file.format.table.RowSample;
import dev.breadth.file.format.table.TableOptions;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Series;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Finds the sheet with the edges, and reads it. */
final class Workbook {
  /**
   * Real sheets pack about tenfold. A part that packs far better is a few bytes that would fill the
   * heap.
   */
  private static final int GREATEST_PACKING_RATIO = 200;

  private Workbook() {}

  /** A sheet whose first rows have been read. */
  private record OpenSheet(String name, RowSample sample, Series<TextRow> rest) {}

  static void read(GraphLoad load) throws IOException {
    byte[] bytes = load.source().bytes().readAllBytes();
    ReadingOptions options =
        new ReadingOptions(hasStyles(load, bytes), /* cellInErrorIfParseError= */ false);
    try (ReadableWorkbook workbook =
        new ReadableWorkbook(new ByteArrayInputStream(bytes), options)) {
      LayoutSearch search =
          new LayoutSearch(load.source(), load.options(), LayoutSearch.Kind.TABLE);
      OpenSheet sheet = choose(load, sheets(load, workbook));
      Layout layout =
          search
              .underKnownHeader(sheet.sample())
              .orElseGet(
                  () -> search.otherwise(sheet.sample(), Optional.empty(), /* isHeaded= */ false));
      RecordTable.read(load, layout, sheet.rest());
    } catch (BadInputException | LimitException known) {
      throw known;
    } catch (RuntimeException thrown) { // The library has no one type for damage.
      if (String.valueOf(thrown.getMessage()).equals("Unknown cell type : d")) {
        throw load.mistake(
            "its dates are stored as in strict Open XML; save it as an ordinary Excel workbook, or as CSV");
      }
      throw damaged(thrown);
    }
  }

  /** Checks the list of parts, and tells whether one has the formats of cells. */
  private static boolean hasStyles(GraphLoad load, byte[] bytes) throws IOException {
    try (ZipFile archive =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get()) {
      List<ZipArchiveEntry> parts = Collections.list(archive.getEntries());
      for (ZipArchiveEntry part : parts) {
        if (part.getSize() > Lines.LONGEST_LINE
            && part.getSize() / GREATEST_PACKING_RATIO > part.getCompressedSize()) {
          throw load.mistake(
              "a part of it unpacks past the limit of "
                  + GREATEST_PACKING_RATIO
                  + " times its size; save the sheet as CSV");
        }
      }
      return parts.stream().anyMatch(part -> part.getName().endsWith("styles.xml"));
    } catch (IOException thrown) {
      throw damaged(thrown);
    }
  }

  private static IOException damaged(Exception thrown) {
    return new IOException(
        "this is no .xlsx workbook, or it is damaged or has a password; save it again, or save the sheet as CSV",
        thrown);
  }

  /** The sheet that the user named, or else those that are visible. Empty ones are left out. */
  private static List<OpenSheet> sheets(GraphLoad load, ReadableWorkbook workbook)
      throws IOException {
    Optional<String> named = load.options().get(XlsxFormat.SHEET);
    List<OpenSheet> sheets = new ArrayList<>();
    for (Sheet sheet : workbook.getSheets().toList()) {
      if (named
          .map(sheet.getName()::equalsIgnoreCase)
          .orElse(sheet.getVisibility() == SheetVisibility.VISIBLE)) {
        Series<TextRow> rows = new SheetRows(load, sheet.openStream().iterator());
        sheets.add(new OpenSheet(sheet.getName(), RecordTable.sample(rows), rows));
      }
    }
    sheets.removeIf(sheet -> sheet.sample().isEmpty());
    if (sheets.isEmpty()) {
      throw load.mistake(
          "it has no sheet %swith rows; its sheets are %s"
              .formatted(
                  named.map(name -> BadInputException.quote(name) + " ").orElse(""),
                  quoted(workbook.getSheets().map(Sheet::getName))));
    }
    return sheets;
  }

  private static OpenSheet choose(GraphLoad load, List<OpenSheet> sheets) {
    if (sheets.size() == 1) {
      return sheets.getFirst();
    }
    List<OpenSheet> ofEdges =
        sheets.stream().filter(sheet -> namesEnds(load, sheet.sample())).toList();
    if (ofEdges.size() != 1) {
      throw load.mistake(
          "it has the sheets "
              + quoted(sheets.stream().map(OpenSheet::name))
              + "; name one with --sheet");
    }
    load.source()
        .note(
            "of its sheets, only "
                + BadInputException.quote(ofEdges.getFirst().name())
                + " has the ends of edges in its header, and is read");
    return ofEdges.getFirst();
  }

  private static boolean namesEnds(GraphLoad load, RowSample sample) {
    Optional<List<String>> columns = load.options().get(TableOptions.COLUMNS);
    return sample.rows().stream()
        .map(TextRow::cells)
        .anyMatch(cells ->
            columns.isPresent()
                ? EndColumns.named(cells, columns.get().get(0), columns.get().get(1)).isPresent()
                : !Headings.usual(cells).isEmpty());
  }

  private static String quoted(Stream<String> names) {
    return names.map(BadInputException::quote).collect(joining(", "));
  }
}
