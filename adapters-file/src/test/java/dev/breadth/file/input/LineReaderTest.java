package dev.breadth.file.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class LineReaderTest {
  @Test
  void splitsAsTheJdkDoesHoweverTheBytesArrive() {
    Random random = new Random(1);
    List<String> pieces = List.of("\n", "\r", "\r\n", "a", "é서", "x".repeat(40_000));
    for (int round = 0; round < 200; round++) {
      String text = random.ints(30, 0, pieces.size()).mapToObj(pieces::get).collect(joining());
      InputStream trickle =
          new ByteArrayInputStream(text.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
              return super.read(buffer, offset, Math.min(length, 1 << random.nextInt(17)));
            }
          };
      List<String> lines = new ArrayList<>();

      new LineReader("a.txt", trickle, () -> {}).forEach(line -> lines.add(line.text()));

      assertThat(lines).isEqualTo(text.lines().toList());
    }
  }
}
