package dev.breadth.spark.command;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.DriverProtocol;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.UnknownHostException;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** The connection to Spark, with Breadth's defaults. Whatever the user has set for Spark wins. */
final class Cluster implements AutoCloseable {
  private static final String STANDALONE = "spark://";
  private static final int PATIENCE_MILLIS = 10_000;

  private volatile @Nullable JavaSparkContext context;

  JavaSparkContext connect() {
    SparkConf settings =
        new SparkConf()
            .setIfMissing("spark.ui.enabled", "false")
            .setIfMissing("spark.ui.showConsoleProgress", "false")
            .setIfMissing("spark.log.level", "WARN")
            .setIfMissing("spark.cleaner.referenceTracking.cleanCheckpoints", "true");
    String master = settings.get("spark.master");
    if (DriverProtocol.isOnThisMachine(master)) {
      String loopback = InetAddress.getLoopbackAddress().getHostAddress();
      settings
          .setIfMissing("spark.driver.host", loopback)
          .setIfMissing("spark.driver.bindAddress", loopback);
    }
    if (master.startsWith(STANDALONE)) {
      requireAnswer(master);
    }
    JavaSparkContext started;
    try {
      started = new JavaSparkContext(settings);
    } catch (Exception refused) { // Spark throws its checked exception without declaring it.
      throw new BadInputException(
          "Spark cannot start on %s: %s; check the master's URL and Spark's settings"
              .formatted(BadInputException.quote(master), SparkFailures.firstLine(refused)),
          refused);
    }
    context = started;
    if (settings.contains("spark.checkpoint.dir") && !started.getCheckpointDir().isPresent()) {
      started.setCheckpointDir(settings.get("spark.checkpoint.dir")); // Spark 4 does so itself.
    }
    return started;
  }

  /** Spark would go on trying for a minute. Of several masters, one must answer. */
  private static void requireAnswer(String master) {
    String cause = "";
    for (String one : master.substring(STANDALONE.length()).split(",", -1)) {
      try (Socket socket = new Socket()) {
        URI address = URI.create(STANDALONE + one);
        socket.connect(
            new InetSocketAddress(address.getHost(), address.getPort()), PATIENCE_MILLIS);
        return;
      } catch (IllegalArgumentException malformed) {
        cause = "expected " + STANDALONE + "HOST:PORT";
      } catch (IOException thrown) {
        cause =
            thrown instanceof UnknownHostException
                ? "there is no such host"
                : String.valueOf(thrown.getMessage());
      }
    }
    throw new BadInputException(
        "the Spark master %s cannot be reached (%s); check its URL, and that it is running"
            .formatted(BadInputException.quote(master), cause));
  }

  @Override
  public void close() {
    JavaSparkContext started = context;
    if (started != null) {
      started.stop();
    }
  }
}
