package dev.breadth.file.format.graph;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.Reading;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.StringJoiner;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that read a graph and compare it as text, such as {@code "a>b,c b> c>"}. */
abstract class GraphFiles {
  Reading reading;

  @BeforeEach
  void useFolder(@TempDir Path folder) {
    reading = new Reading(folder);
  }

  /** Each vertex, then {@code >} if the graph is directed or else {@code -}, then its neighbors. */
  static String show(Graph graph) {
    StringJoiner text = new StringJoiner(" ");
    int[] offsets = graph.out().offsets();
    for (int vertex = 0; vertex < graph.vertexCount(); vertex++) {
      String neighbors =
          Arrays.stream(graph.out().targets(), offsets[vertex], offsets[vertex + 1])
              .mapToObj(graph.names()::name)
              .collect(joining(","));
      text.add(graph.names().name(vertex) + (graph.isDirected() ? ">" : "-") + neighbors);
    }
    return text.toString();
  }

  String read(String file, String text, String... options) {
    return show(reading.read(Graph.class, file, text, options));
  }

  /** Checks the text as it is, and as Windows, an old Mac and DOS would save it. */
  void reads(String file, String text, String expected, String... options) {
    assertThat(read(file, text, options)).isEqualTo(expected);
    assertThat(read(file, "\ufeff" + text.replace("\n", "\r\n") + "\r\n", options))
        .isEqualTo(expected);
    assertThat(read(file, text.replace("\n", "\r"), options)).isEqualTo(expected);
    assertThat(read(file, text + "\032", options)).isEqualTo(expected);
  }

  AbstractThrowableAssert<?, ?> refusal(String file, String text, String... options) {
    return assertThatThrownBy(() -> read(file, text, options))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(file);
  }
}
