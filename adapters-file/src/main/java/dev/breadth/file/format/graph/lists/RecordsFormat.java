package dev.breadth.file.format.graph.lists;

import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.graph.TableFormat;
import dev.breadth.file.format.table.TableOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A table in JSON, as pandas writes it: an array of objects, an object a line, or a dictionary of
 * columns.
 */
public final class RecordsFormat extends TableFormat {
  private static final String FORM =
      "write [{\"source\": 1, \"target\": 2}] or {\"source\": [1], \"target\": [2]}";

  public RecordsFormat() {
    super(
        "records",
        "A table in JSON: an object for each edge, or a list for each column.",
        "jsonl",
        "ndjson");
  }

  @Override
  public List<Option<?>> options() {
    return GraphOptions.with(TableOptions.COLUMNS, TableOptions.TWO_SIDED);
  }

  /**
   * Objects in an array, or on two lines, or one alone as Spark writes it. A list of sets begins
   * with the same brackets, but has no colon after its first item.
   */
  @Override
  protected Match matchText(Source source) throws IOException {
    String line = source.firstLine();
    return (line.startsWith("[") || line.startsWith("{"))
            && Banner.PATTERN.matcher(source.head()).lookingAt()
        ? Match.BY_BANNER
        : Match.NO;
  }

  @Override
  protected void readRows(GraphLoad load) throws IOException {
    Json.read(load, PythonText.Tuples.AS_VALUES_OF_KEYS, FORM, json -> new JsonTable(json).read());
  }

  /** Compiled only for a likely file, to spare start-up. */
  private static final class Banner {
    static final Pattern PATTERN =
        Pattern.compile(
            "\\s*+(?:\\[\\s*+\\{\\s*+([\"'])[^\"']*+\\1\\s*+:|\\{\"[^\"]*+\":[\"\\d]|\\{.*}\\h*+\\R\\s*+\\{)");
  }
}
