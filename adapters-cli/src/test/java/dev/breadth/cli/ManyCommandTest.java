package dev.breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.answer.Status;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The questions about many vertices, as commands. */
class ManyCommandTest {
  @TempDir Path folder;

  private Breadth breadth() {
    return Breadth.in(folder)
        .withFile(
            "g.csv",
            "from,to,km,toll\na,b,0.1,0\nb,c,0.2,1\nc,a,5,1\na,c,0.4,1\nc,d,1,0\nx,y,1,1\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          table --from a --from d                                | "table":[[0,2],[-1,0]]
          table --from a --to c --to d --cost km --max-cost 1    | "table":[[0.3,-1]]
          table --from a --to c --where km<0.3                   | "table":[[2]]
          table --from a --from b --to c --avoid b               | "table":[[1],[-1]]
          table --from a --from q --skip-unknown                 | "targets":["a"],"table":[[0]],"unknown":["q"]
          centrality --measure harmonic --top 2                  | "scores":{"a":2.5,"c":2.5}
          centrality --measure harmonic --from d --reverse       | "scores":{"d":2}
          centrality --measure eccentricity --from a --cost km   | "scores":{"a":1.3}
          centrality --measure closeness --from a --avoid a      | "reason":"start-blocked"
          centrality --measure betweenness --top 1 --cost toll   | "scores":{"c":3}
          hops                                                   | "pairs":[6,4],"mean":1.4
          hops --from d                                          | "pairs":[],"mean":0
          components --strong                                    | "components":4,"sizes":[3,1,1,1]
          components --members --avoid c                         | "members":[["a","b"],["x","y"],["d"]]
          cycle                                                  | "states":["a","c","a"]
          cycle --from a --cost km                               | "cost":5.3
          cycle --from b --max-depth 2                           | "reason":"not-within-depth"
          cycle --from d                                         | "reason":"unreachable"
          sort                                                   | "cycle":["a","c","a"]
          sort --avoid a --reverse                               | "order":["d","c","b","y","x"]
          """)
  void answers(String words, String expected) {
    Breadth.Output output = breadth().run("graph " + words + " g.csv --directed --json");
    assertThat(output.out()).contains(expected);
    assertThat(output.exitCode()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          table --to a                                | give a start with --from
          centrality                                  | give --measure
          centrality --measure harmonic --to a        | has only starts; leave out --to
          centrality --measure harmonic --cost toll   | of 'a' is undefined
          hops --cost km                              | leave out --cost
          hops --top 3                                | only centrality has
          cycle --strong                              | not about components
          cycle --max-depth 3                         | without --from
          sort                                        | read as undirected
          """)
  void refuses(String words, String message) {
    Breadth.Output output = breadth().run("graph " + words + " g.csv --undirected");
    assertThat(output.err()).contains(message);
    assertThat(output.exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hops                             | Pairs by hops
          centrality --measure closeness   | The highest closeness scores
          components --strong              | 4 strong components
          bipartite                        | an odd cycle of 3 steps
          bipartite --avoid a              | Bipartite
          cycle                            | A cycle of 2 steps
          cycle --from d                   | No cycle
          """)
  void draws(String words, String title) {
    Breadth breadth = breadth();
    assertThat(breadth.run("graph " + words + " g.csv --directed --draw -").out()).contains(title);
    assertThat(breadth.run("graph " + words + " g.csv --directed --draw p.html").exitCode())
        .isZero();
    assertThat(folder.resolve("p.html")).content(UTF_8).contains(title);
  }

  @Test
  void aTableThatGivesUpPartWayLeavesItsFileAlone() {
    int leaves = 2200;
    Breadth breadth =
        Breadth.in(folder)
            .withFile(
                "star.txt",
                IntStream.rangeClosed(1, leaves)
                    .mapToObj(leaf -> "0 " + leaf + "\n")
                    .collect(joining()))
            .withFile(
                "leaves.txt",
                IntStream.rangeClosed(1, leaves).mapToObj(leaf -> leaf + "\n").collect(joining()))
            .withFile("t.json", "earlier");

    Breadth.Output output =
        breadth.run(
            "graph table star.txt --undirected --from-file leaves.txt --max-states 4500000 -o t.json");

    assertThat(output.err() + output.out())
        .contains("gave up after 4500000 states", "--max-states");
    assertThat(output.exitCode()).isEqualTo(ExitCode.of(Status.LIMIT));
    assertThat(folder.resolve("t.json")).hasContent("earlier");
  }
}
