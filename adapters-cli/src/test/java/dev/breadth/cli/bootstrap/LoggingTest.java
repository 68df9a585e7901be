package dev.breadth.cli.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.LoggerContext;
import org.junit.jupiter.api.Test;

class LoggingTest {
  @Test
  void pluginsLogTheirDetailsButParquetsDecodersDoNot() {
    LoggerContext context = new LoggerContext();
    new Logging().configure(context);
    assertThat(context.getLogger("example.jugs.WaterJugs").isDebugEnabled()).isTrue();
    assertThat(context.getLogger("org.apache.parquet.bytes.BytesInput").isDebugEnabled()).isFalse();
  }
}
