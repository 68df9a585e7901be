package dev.breadth.file.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.Names;
import dev.breadth.domain.route.Views;
import dev.breadth.file.format.Reading;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Turning the bytes of a file into text: gzip, encodings, and what is said of binary files. */
final class DecodingTest {
  private static final String EDGES = "from,to\nJosé,Köln\n";

  @TempDir Path folder;

  private List<String> names(String file, byte[] bytes, String... options) {
    Names names =
        new Reading(folder)
            .read(
                Graph.class,
                file,
                bytes,
                Stream.concat(Stream.of("--directed"), Stream.of(options)).toArray(String[]::new))
            .names();
    return Views.of(names.size(), names::name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-8"})
  void aByteOrderMarkNamesTheEncoding(String encoding) {
    byte[] bytes = ("\ufeff" + EDGES).getBytes(Charset.forName(encoding));
    assertThat(names("g", bytes)).containsExactly("José", "Köln");
    assertThat(names("g", bytes, "--encoding=windows-1252")).containsExactly("José", "Köln");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        EDGES,
        "{'José': ['Köln']}",
        "graph { José -- Köln }",
        "<graphml><graph><node id='José'/><node id='Köln'/></graph></graphml>"
      })
  void anotherEncodingMustBeNamed(String text) {
    byte[] bytes = text.getBytes(ISO_8859_1);
    assertThatThrownBy(() -> names("g", bytes)).hasMessageContaining("--encoding windows-1252");
    assertThat(names("g", bytes, "--encoding", "windows-1252")).containsExactly("José", "Köln");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ISO-8859-1", "windows-1252", "UTF-16"})
  void xmlDeclaresItsEncoding(String encoding) {
    String xml =
        "<?xml version='1.0' encoding='"
            + encoding
            + "'?><graphml><graph><node id='Köln'/></graph></graphml>";
    assertThat(names("g", xml.getBytes(Charset.forName(encoding)))).containsExactly("Köln");
  }

  @Test
  void joinedFilesMayEachHaveAByteOrderMark() {
    assertThat(names("g.csv", ("\ufeff" + EDGES).repeat(2).getBytes(UTF_8)))
        .containsExactly("José", "Köln");
    assertThat(names("g", "\ufeffa b\n\ufeffb c\n".getBytes(UTF_8))).containsExactly("a", "b", "c");
  }

  @Test
  void gzipMembersAreAllReadHoweverSlowlyTheyCome() throws IOException {
    InputStream slow =
        new SequenceInputStream(
            new ByteArrayInputStream(gzip("a b\n")), new ByteArrayInputStream(gzip("b c\n")));
    assertThat(Packing.GZIP.unpack(slow).readAllBytes()).asString(UTF_8).isEqualTo("a b\nb c\n");
  }

  @Test
  void zerosAfterGzipDataArePadding() throws IOException {
    byte[] packed = gzip("a b\n");

    assertThat(names("g.gz", Arrays.copyOf(packed, 100_000))).containsExactly("a", "b");
    byte[] spoiled = Arrays.copyOf(packed, 512);
    spoiled[511] = 'x';
    assertThatThrownBy(() -> names("g.gz", spoiled)).hasMessageContaining("damaged");
  }

  @Test
  void aGzipMemberThatIsCutAnywhereIsRefused() throws IOException {
    byte[] first = gzip("a b\n");
    byte[] second = gzip("b c\n");
    for (int kept = 1; kept < second.length; kept++) {
      byte[] cut = Arrays.copyOf(first, first.length + kept);
      System.arraycopy(second, 0, cut, first.length, kept);
      assertThatThrownBy(() -> names("g.gz", cut))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("again");
    }
  }

  @Test
  void aBinaryFileIsToldWhatItIs() throws IOException {
    byte[] packed = gzip("a b\n");
    assertThatThrownBy(() -> names("g.txt", packed)).hasMessageContaining("the ending .gz");
    assertThat(names("g.txt.gz", packed)).containsExactly("a", "b");
    assertThatThrownBy(() -> names("g", "PAR1\025\004\0".getBytes(UTF_8)))
        .hasMessageContaining("Parquet")
        .hasMessageNotContaining(".gz");
    byte[] archive = gzip("g.txt" + "\0".repeat(252) + "ustar\0a b\n");
    for (String file : List.of("g.tar.gz", "g.csv.gz")) {
      assertThatThrownBy(() -> names(file, archive)).hasMessageContaining("unpack it first");
    }
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
