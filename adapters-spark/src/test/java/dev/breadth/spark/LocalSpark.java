package dev.breadth.spark;

import dev.breadth.spark.graph.Sizing;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;

/** The one Spark that all tests share, since starting it takes seconds. */
public final class LocalSpark {
  public static final JavaSparkContext CONTEXT =
      new JavaSparkContext(
          new SparkConf()
              .setMaster("local[2]")
              .setAppName("tests")
              .set("spark.driver.host", "127.0.0.1")
              .set("spark.driver.bindAddress", "127.0.0.1")
              .set("spark.ui.enabled", "false")
              .set("spark.log.level", "OFF")
              .set("spark.sql.shuffle.partitions", "3"));

  private LocalSpark() {}

  /** Gives tasks so little room that small graphs are cut into several pieces and partitions. */
  public static void limitTasksTo(int arcs) {
    CONTEXT.sc().conf().set(Sizing.TASK_MEMORY, Long.toString(128L * arcs));
  }

  public static SparkSession session() {

    return SparkSession.builder().getOrCreate();
  }
}
