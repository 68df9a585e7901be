package dev.breadth.file.output;

import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import dev.breadth.spi.option.Options;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The formats of results. Each is one line here; one that holds a table is a {@link TableWriter},
 * and one that holds a graph a {@link SubgraphSink}.
 */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state, and the lists are fixed.
public enum OutputFormat {
  TEXT(target -> new TextWriter(target.stream(), target.messages())),
  JSON(target -> new JsonWriter(target.stream(), List.of()), ".json", ".jsonl", ".ndjson"),
  CSV(target -> CsvWriter.open(',', target), ".csv"),
  TSV(target -> CsvWriter.open('\t', target), ".tsv"),
  PARQUET(target -> ParquetWriter.open(target), ".parquet", ".pq"),
  GRAPHML(target -> GraphMlWriter.open(target), ".graphml"),
  GEXF(target -> GexfWriter.open(target), ".gexf"),
  DOT(target -> DotWriter.open(target), ".dot", ".gv");

  /** What a writer is given. {@code messages} takes whatever its format has no place for. */
  record Target(OutputStream stream, Consumer<String> messages, Options options) {}

  private final Function<Target, ResultSink> opener;
  private final List<String> extensions;

  OutputFormat(Function<Target, ResultSink> opener, String... extensions) {
    this.opener = opener;
    this.extensions = List.of(extensions);
  }

  /** The format that a file's name stands for; text if it stands for no other. */
  public static OutputFormat ofFile(String name) {
    String lowerCase = name.toLowerCase(Locale.ROOT);
    for (OutputFormat format : values()) {
      for (String extension : format.extensions) {
        if (lowerCase.endsWith(extension)) {
          return format;
        }
      }
    }
    return TEXT;
  }

  /** Whether it holds a graph, and so no other kind of result. */
  public boolean holdsGraph() {
    return this == GRAPHML || this == GEXF || this == DOT;
  }

  /** The format for a failure that leaves the output file as it was, and so goes to the screen. */
  OutputFormat onScreen() {
    return this == PARQUET || holdsGraph() ? TEXT : this;
  }

  static String names() {
    StringJoiner names = new StringJoiner("|");
    for (OutputFormat format : values()) {
      names.add(format.name().toLowerCase(Locale.ROOT));
    }
    return names.toString();
  }

  ResultSink open(OutputStream stream, Consumer<String> messages, Options options) {
    return opener.apply(new Target(stream, messages, options));
  }

  /** Writes the only result of a command. */
  public void write(Result result, OutputStream stream, Consumer<String> messages) {
    ResultSink writer = open(stream, messages, Options.NONE);
    writer.begin(Heading.ofFacts());
    writer.accept(result);
    writer.finish();
  }
}
