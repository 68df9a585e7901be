package dev.breadth.spark.graph;

import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * How much one task takes on.
 *
 * @param taskBytes the share of an executor's heap that falls to one of its cores
 * @param cores those of all executors
 */
public record Sizing(long taskBytes, int cores) {
  /** The setting that overrides the share of the heap. */
  public static final String TASK_MEMORY = "spark.breadth.taskMemory";

  /** Building takes about a quarter of this. The rest is room for Spark's cache. */
  private static final int BYTES_PER_ARC = 128;

  private static final int MOST_ARCS = 1 << 27;

  /** Asks an executor for its heap, and so waits until there is one. */
  public static Sizing of(JavaSparkContext spark) {
    SparkConf settings = spark.getConf();
    int stated =
        spark.isLocal() ? spark.defaultParallelism() : settings.getInt("spark.executor.cores", 0);
    long share =
        spark.isLocal()
            ? heapOfOneCore(stated)
            : spark.parallelize(List.of(stated), 1).map(Sizing::heapOfOneCore).first();
    return new Sizing(settings.getSizeAsBytes(TASK_MEMORY, share), spark.defaultParallelism());
  }

  private static long heapOfOneCore(int statedCores) {
    Runtime runtime = Runtime.getRuntime();
    return runtime.maxMemory() / (statedCores > 0 ? statedCores : runtime.availableProcessors());
  }

  /** How many arcs, names or rows one task can hold. */
  public int arcs() {
    return Math.clamp(taskBytes / BYTES_PER_ARC, 1, MOST_ARCS);
  }

  /** The fewest partitions that hold so many arcs. */
  int fewestPartitions(long arcs) {
    return Math.toIntExact(Math.max(1, Math.ceilDiv(arcs, arcs())));
  }

  /** Enough partitions to hold so many arcs, and to give each core one. */
  int partitions(long arcs) {
    return Math.max(cores, fewestPartitions(arcs));
  }
}
