package dev.breadth.spark.input;

import dev.breadth.domain.graph.Condition;
import dev.breadth.domain.route.Views;
import dev.breadth.engine.Command;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.ImpliedOptions;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.util.SerializableConfiguration;

/**
 * What every task needs to know to read its slices of a table.
 *
 * @param name that of the whole table, for messages
 * @param first the table's first file
 * @param mayBeWhole whether one task reads it all, so that it may fit in one piece
 * @param filters whether {@code --where} applies
 */
record TableJob(
    List<String> words,
    SerializableConfiguration settings,
    String name,
    Slice first,
    int pieceBytes,
    boolean mayBeWhole,
    boolean filters)
    implements Serializable {
  Command command() {
    return GraphCommands.parse(words);
  }

  List<Condition> conditions() {
    return filters
        ? Views.map(command().options().wordsOf("--where"), Condition::parse)
        : List.of();
  }

  /** Spark has a task for each core, so each reads on one thread. */
  Options options() {
    return command()
        .options()
        .with(CommonOptions.THREADS, List.of("1"))
        .with(ImpliedOptions.KEPT_COLUMNS, Views.map(conditions(), Condition::column));
  }

  HadoopFiles files() {
    return new HadoopFiles(settings.value());
  }

  OpenSlice openTop(Slice file, Consumer<String> notes) throws IOException {
    return new OpenSlice(file.range(0, 0), files(), options(), pieceBytes, notes);
  }

  TableJob withTasks(int bytes, int tasks) {
    return new TableJob(words, settings, name, first, bytes, tasks == 1, filters);
  }

  TableJob unfiltered() {
    return new TableJob(words, settings, name, first, pieceBytes, mayBeWhole, /* filters= */ false);
  }
}
