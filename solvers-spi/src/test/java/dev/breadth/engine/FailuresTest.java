package dev.breadth.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.failure.BreadthException;
import dev.breadth.domain.failure.FaultException;
import org.junit.jupiter.api.Test;

final class FailuresTest {
  @Test
  void aFaultIsBlamedOnlyOnTheInnermostCulprit() {
    BreadthException inner = Failures.of(new FaultException("it has no name"), "solver 'jugs'");

    assertThat(Failures.of(inner, "breadth"))
        .hasMessage("solver 'jugs' failed: it has no name; -v shows where");
  }
}
