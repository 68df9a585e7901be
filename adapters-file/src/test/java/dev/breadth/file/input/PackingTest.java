package dev.breadth.file.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.Reading;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackingTest {
  private static final Map<String, String> PACKERS =
      Map.of("gz", "gz", "bz2", "bzip2", "xz", "xz", "zst", "zstd");

  @TempDir Path folder;

  private static byte[] packed(String extension, String... members) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String member : members) {
      try (OutputStream out =
          new CompressorStreamFactory()
              .createCompressorOutputStream(PACKERS.get(extension), bytes)) {
        out.write(member.getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  private static byte[] zipped(String... names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      out.setLevel(0);
      for (String name : names) {
        out.putNextEntry(new ZipEntry(name));
        out.write("\ufeffa b c\n".getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  private long edges(String name, byte[] bytes) {
    return new Reading(folder).read(Graph.class, name, bytes, "--directed").edgeCount();
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bz2", "xz", "zst"})
  void allMembersAreReadInTheFormatOfTheInnerExtension(String extension) throws IOException {
    assertThat(edges("g.adjlist." + extension, packed(extension, "\ufeffa b c\n", "b c\n")))
        .isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bz2", "xz", "zst"})
  void aSecondMemberThatIsCutOffIsRefused(String extension) throws IOException {
    byte[] whole = packed(extension, "a b\n", "b c\n");
    for (int length = packed(extension, "a b\n").length + 1; length < whole.length; length++) {
      byte[] start = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> edges("g." + extension, start))
          .as("%s bytes", length)
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("copy it again");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bz2", "xz", "zst"})
  void packedDataUnderAnotherNameIsToldApart(String extension) {
    assertThatThrownBy(() -> edges("g.txt", packed(extension, "a b\n")))
        .hasMessageEndingWith("the ending ." + extension);
  }

  @Test
  void anArchiveHoldsOneTable() throws IOException {
    assertThat(edges("g.zip", zipped("in/", "in/g.adjlist", "__MACOSX/in/._g.adjlist")))
        .isEqualTo(2);
    assertThat(edges("g.adjlist.zip", zipped("-"))).isEqualTo(2);
    assertThatThrownBy(() -> edges("g.zip", zipped("a.csv", "b.csv")))
        .hasMessageContaining("2 files, such as 'a.csv', 'b.csv'");
  }

  @Test
  void aChangedByteInAnArchiveIsNoticed() throws IOException {
    byte[] changed =
        new String(zipped("g.adjlist"), ISO_8859_1).replace("a b c", "a b d").getBytes(ISO_8859_1);
    assertThatThrownBy(() -> edges("g.zip", changed))
        .hasMessageContaining("the zip data is damaged");
  }
}
