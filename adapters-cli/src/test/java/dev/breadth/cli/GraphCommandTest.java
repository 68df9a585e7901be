package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphCommandTest {
  private static final String DETOUR = "s a\na t\ns b\nb c\nc t\nnorth south\n";

  @TempDir Path folder;

  private Breadth breadth() {
    return Breadth.in(folder).withFile("g.txt", DETOUR);
  }

  private static String payments(String words) {
    return Breadth.in(Breadth.PROJECT)
        .run("graph " + words + " examples/payments.csv --directed --output-format csv")
        .out();
  }

  @Test
  void listsWhatIsNearFlaggedAccounts() {
    assertThat(
            payments(
                "distances --from-file examples/flagged.txt --max-depth 2 --tree --avoid bank"))
        .isEqualTo(
            """
            state,depth,start,previous
            ada,0,ada,
            hal,0,hal,
            bo,1,ada,ada
            cy,1,ada,ada
            fay,1,hal,hal
            dee,2,ada,bo
            """);
  }

  @Test
  void countsRoutesForPairs() {
    assertThat(payments("count --pairs examples/payment-pairs.txt --avoid bank"))
        .isEqualTo(
            """
            case,from,to,status,steps,count
            1,ada,gus,solved,4,2
            2,hal,dee,solved,3,1
            3,gus,ada,no-route,,
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          steps --from s --to t                      | "steps":2
          steps --from t --to s                      | "reason":"unreachable"
          steps --from t --to s --reverse            | "steps":2
          steps --from s --to t --max-depth 1        | "reason":"not-within-depth"
          steps --from s --to t --avoid s            | "reason":"start-blocked"
          layers --from s --avoid s                  | "reason":"start-blocked"
          path --from s --to t --avoid t             | "reason":"target-blocked"
          path --from s --to t --avoid a             | "states":["s","b","c","t"]
          path --from s --to a --to c --avoid a      | "states":["s","b","c"]
          path --from c --from a --to t              | "states":["c","t"]
          order --from s --to a                      | "order":["s","a","b","t","c"]
          info --avoid s                             | "vertices":6,"edges":4,"directed":true
          components --avoid s --avoid t             | "components":3,"sizes":[2,2,1]
          diameter --avoid a                         | "diameter":3,"ends":["s","t"]
          diameter --avoid a --reverse               | "diameter":3,"ends":["t","s"]
          bipartite                                  | "bipartite":false,"oddCycle":[
          bipartite --avoid a                        | "sides":[["b","north","t"],["c","s","south"]]
          """)
  void answers(String words, String expected) {
    Breadth.Output output = breadth().run("graph " + words + " g.txt --directed --json");
    assertThat(output.out()).contains(expected);
    assertThat(output.exitCode()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          steps --to t                       | give a start with --from
          path --from s                      | give a target with --to
          order --from nroth                 | no vertex 'nroth' in g.txt; did you mean 'north'?
          order --from s --avoid elsewhere   | --avoid: there is no vertex 'elsewhere'
          order --from-file empty.txt        | empty.txt: it lists no vertex
          order --from-file names.txt        | names.txt, line 2: there is no vertex 'nobody'
          steps --pairs names.txt --from s   | leave out --from
          components --from s                | about the whole graph; leave out --from
          diameter --max-depth 3             | leave out --max-depth
          """)
  void refuses(String words, String message) {
    Breadth.Output output =
        breadth()
            .withFile("empty.txt", "\n")
            .withFile("names.txt", "s\nnobody\n")
            .run("graph " + words + " g.txt --directed");
    assertThat(output.err()).contains(message);
    assertThat(output.exitCode()).isEqualTo(2);
  }

  @Test
  void aBadPairSpoilsOnlyItself() {
    Breadth.Output output =
        breadth().withInput("s t\ns Nort\ns\nt s\n").run("graph g.txt --directed --pairs -");
    assertThat(output.out()).isEqualTo("2\nbad-input\nbad-input\n-1\n");
    assertThat(output.err()).contains("line 2", "did you mean 'north'", "line 3");
    assertThat(output.exitCode()).isEqualTo(2);
  }

  @Test
  void standardInputServesOnlyOneOfGraphAndPairs() {
    assertThat(breadth().withInput(DETOUR).run("graph --directed --pairs -").err())
        .contains("standard input");
  }

  @Test
  void givingUpIsNotAMissingRoute() {
    Breadth.Output output = breadth().run("graph g.txt --directed --from s --to t --max-states 1");
    assertThat(output.out()).isEmpty();
    assertThat(output.exitCode()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"lonely, 1000", "s nobody, 100000"})
  void anEndlessFileOfBadPairsIsRefused(String line, int limit) {
    Breadth.Output output =
        breadth()
            .withInput("s t\n" + (line + "\n").repeat(3 * limit))
            .run("graph g.txt --directed --pairs -");
    assertThat(output.out()).isEqualTo("2\n" + "bad-input\n".repeat(limit + 1));
    assertThat(output.err()).endsWith("(the rest was not read)\n");
    assertThat(output.exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "g.gml, label, 'graph [ node [ id 0 label \"1\" ] node [ id 1 label \"2\" ] node [ id 2 label \"0\" ] edge [ source 0 target 1 ] edge [ source 1 target 2 ] ]'",
    "g.dot, name, 'graph { 0 [name=1]; 1 [name=2]; 2 [name=0]; 0 -- 1 -- 2 }'"
  })
  void aNameThatCouldMeanTwoVerticesIsRefused(String file, String attribute, String text) {
    Breadth breadth = breadth().withFile(file, text);
    for (String question : List.of("steps --from 0 --to 1", "diameter", "info --avoid 1")) {
      assertThat(breadth.run("graph " + question + " " + file).err())
          .contains("line 1", "--name-by " + attribute, "--name-by id");
    }
    assertThat(breadth.run("graph --from 0 --to 1 --name-by id " + file).out()).isEqualTo("1\n");
    assertThat(breadth.run("graph --from 0 --to 1 --name-by " + attribute + " " + file).out())
        .isEqualTo("2\n");
    assertThat(breadth.run("graph components " + file).out()).contains("components: 1");
  }

  @Test
  void aNameThatIsOnlyALabelPointsToNameBy() {
    Breadth breadth = breadth().withFile("g.dot", "graph { a [label=Ann]; a -- b }");
    assertThat(breadth.run("graph g.dot --from Ann --to b").err()).contains("--name-by label");
    assertThat(breadth.run("graph g.dot --from a --to b").out()).isEqualTo("1\n");
  }
}
