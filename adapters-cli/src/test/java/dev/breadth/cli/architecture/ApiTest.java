package dev.breadth.cli.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

final class ApiTest {
  @Test
  void theApiIsWhatTheFileAnnounces() throws IOException {
    String actual = Api.listing(Product.CLASSES);
    if (System.getProperty("api.update") != null) {
      Files.writeString(Api.FILE, actual);
    }

    assertThat(Files.readString(Api.FILE))
        .as("api.txt, whose first lines say how to announce a change")
        .isEqualToNormalizingNewlines(actual);
  }
}
