package dev.breadth.spark.command;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.engine.Command;
import dev.breadth.file.input.FileErrors;
import dev.breadth.file.output.OutputFormat;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.file.output.SafeText;
import dev.breadth.spark.input.HadoopFiles;
import dev.breadth.spi.Question;
import dev.breadth.spi.option.Options;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;

/**
 * The folder of part files that {@code distances} writes. The executors fill a hidden folder beside
 * it, which then takes its name, so it appears whole or not at all.
 */
record DepthFolder(String name, OutputFormat format, boolean hasExactNames) {
  /** Marks a folder that may be replaced. Readers pass over a name that begins so. */
  private static final String MARK = "_BREADTH";

  /** What a result holds, with Hadoop's checksums. Spark puts the job's id in a part's name. */
  private static final Pattern OWN_ENTRY =
      Pattern.compile(
          "\\.?(part-\\d+-[-0-9a-f]{36}-c\\d+(\\.\\w+){1,2}|_SUCCESS|" + MARK + ")(\\.crc)?");

  private static final int PROBES_PER_CORE = 2;

  static Optional<DepthFolder> of(Command command) {
    Options options = command.options();
    OutputFormat format = OutputOptions.format(options);
    return OutputOptions.file(options)
        .filter(_ -> command.question().equals(Question.DISTANCES) && !format.holdsGraph())
        .map(name -> new DepthFolder(name, format, options.get(OutputOptions.EXACT_NAMES)));
  }

  /** Refuses to replace anything but an empty folder or an earlier result. */
  void requireReplaceable(JavaSparkContext spark, List<String> inputs) {
    HadoopFiles files = new HadoopFiles(spark.hadoopConfiguration());
    try {
      String within = files.address(name) + "/";
      if (inputs.stream().anyMatch(input -> input.startsWith(within))) {
        throw new BadInputException(
            name
                + " holds one of the inputs, and the output would replace it; write to another folder");
      }
      // A shell would be left in the folder that was replaced, and see no result.
      if (withoutLinks(files.address(name))
          .equals(withoutLinks(new Path(new File("").getAbsoluteFile().toURI())))) {
        throw new BadInputException(
            name + " is the working folder, which the output would replace; name a new folder");
      }
      if (files.size(name).isPresent()
          && !(files.isFolder(name) && holdsOnlyResult(files.entries(name)))) {
        throw new BadInputException(
            name
                + " is there already, and holds something other than an earlier result; with --spark, distances writes a folder, so name a new one");
      }
    } catch (IOException thrown) {
      throw FileErrors.reading(name, thrown);
    }
  }

  private static boolean holdsOnlyResult(List<String> entries) {
    return entries.isEmpty()
        || (entries.contains(MARK) && entries.stream().allMatch(OWN_ENTRY.asMatchPredicate()));
  }

  void write(Dataset<Row> depths) {
    JavaSparkContext spark =
        JavaSparkContext.fromSparkContext(depths.sparkSession().sparkContext());
    HadoopFiles files = new HadoopFiles(spark.hadoopConfiguration());
    try {
      Path folder = withoutLinks(files.address(name));
      FileSystem system = files.system(folder);
      Path draft = new Path(folder.getParent(), ".breadth-" + UUID.randomUUID());
      try {
        if (!system.mkdirs(draft)) {
          throw new IOException("no folder can be made in " + draft.getParent());
        }
        system.deleteOnExit(draft);
        if (system.exists(folder)) { // A private folder stays private.
          system.setPermission(draft, system.getFileStatus(folder).getPermission());
        }
        requireShared(spark, draft.toUri());
        writer(depths.withColumn("depth", depths.col("depth").cast(DataTypes.LongType)))
            .mode("append")
            .save(draft.toString());

        system.create(new Path(draft, MARK)).close();
        requireReplaceable(spark, List.of());
        replace(system, folder, draft);
      } finally {
        system.delete(draft, /* recursive= */ true);
      }
    } catch (IOException thrown) {
      throw new LimitException(name + " cannot be written: " + FileErrors.cause(thrown));
    }
  }

  /** A link to a folder on a larger disk must stay, and the parts go there. */
  private static Path withoutLinks(Path folder) throws IOException {
    URI address = folder.toUri();
    return address.getScheme().equals("file")
        ? new Path("file", null, new File(address.getPath()).getCanonicalPath())
        : folder;
  }

  /**
   * Executors that do not share the driver's disk would each keep their parts, and Spark would
   * report success.
   */
  private void requireShared(JavaSparkContext spark, URI draft) {
    int tasks = PROBES_PER_CORE * spark.defaultParallelism();
    if (draft.getScheme().equals("file")
        && !spark
            .parallelize(Collections.nCopies(tasks, draft.getPath()), tasks)
            .map(path -> new File(path).isDirectory())
            .reduce(Boolean::logicalAnd)) {
      throw new BadInputException(
          name
              + " is on a disk that the executors do not share; name a folder that every machine can write");
    }
  }

  private static void replace(FileSystem system, Path folder, Path draft) throws IOException {
    Path earlier = draft.suffix("-earlier");
    boolean hasEarlier = system.exists(folder);
    if (hasEarlier && !system.rename(folder, earlier)) {
      throw new IOException("the earlier result cannot be moved");
    }
    if (!system.rename(draft, folder)) {
      throw new IOException(
          "the parts cannot be moved there"
              + (hasEarlier ? "; the earlier result is in " + earlier : ""));
    }
    system.delete(earlier, /* recursive= */ true);
  }

  private DataFrameWriter<Row> writer(Dataset<Row> depths) {
    return switch (format) {
      case TEXT, CSV -> separated(depths, ",");
      case TSV -> separated(depths, "\t");
      case JSON -> depths.write().format("json");
      case PARQUET -> depths.write().format("parquet");
      case GRAPHML, GEXF, DOT -> throw new IllegalStateException("depths are no graph");
    };
  }

  private DataFrameWriter<Row> separated(Dataset<Row> depths, String separator) {
    UDF1<String, String> guard = SafeText::cell;
    Dataset<Row> cells =
        hasExactNames
            ? depths
            : depths.withColumn(
                "state", functions.udf(guard, DataTypes.StringType).apply(depths.col("state")));
    return cells
        .write()
        .format("csv")
        .option("header", true)
        .option("sep", separator)
        .option("escape", "\"")
        .option("ignoreLeadingWhiteSpace", false)
        .option("ignoreTrailingWhiteSpace", false);
  }
}
