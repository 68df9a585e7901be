package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class CommandLineTest {
  @TempDir Path folder;

  private Breadth.Output run(String line) {
    return Breadth.in(folder).run(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "lime|did you mean 'line'",
        "line pth --from 1 --to 2|did you mean 'path'",
        "line --from 1 --to 2 -o new/|the name of a file",
        "line --form 1|did you mean '--from'",
        "line --from|--from needs a value",
        "line --from --to 3|--from needs a value",
        "line --from 1 --to 2 --max 5 --max 6|given twice",
        "line --from 1 --to 2 --stats=yes|takes no value",
        "line --from 1 --to 2 --timeout soon|--timeout 'soon'",
        "line --from 1 --to 2 --tree|goes with the question distances",
        "line --from 1|give --to",
        "line missing.txt|missing.txt: there is no such file",
        "line .|is a folder",
        "line 5 17|'17' is one word too many",
        "line pairs.txt path|'path' must come first",
        "line --from 1 --to 2 -o steps.csv.gz|results are not written as",
        "line --from 1 --to 2 -o no/such/folder.txt|cannot write",
      })
  void wrongUsageIsBadInputInTextAndInJson(String line, String message) {
    Breadth.Output text = run(line);
    Breadth.Output json = run("--json " + line);

    assertThat(text).isEqualTo(new Breadth.Output(2, "", text.err()));
    assertThat(text.err()).contains(message).hasLineCount(1);
    assertThat(json).isEqualTo(new Breadth.Output(2, json.out(), ""));
    assertThat(json.out()).startsWith("{\"status\":\"bad-input\"").contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "steps --from -5 --to -19 --min -100|3",
        "steps --from 1 --to 9 --max-depth 3|-1",
        "path --from 1 --to 3|steps: 2\\nroute: 1 -> 2 -> 3\\nmoves: +1 +1",
        "path --from 1 --to 3 --output-format csv|step,state,move\\n0,1,\\n1,2,+1\\n2,3,+1",
        "paths --from 1 --to 2 --limit 1 --json|{\"status\":\"solved\",\"steps\":1,\"paths\":[{\"states\":[\"1\",\"2\"],\"moves\":[\"+1\"]}],\"more\":true}",
        "count --from 1 --to 2 --output-format csv|case,from,to,status,steps,count\\n1,1,2,solved,1,2",
        "order --from 2 --max 4|2 1 3 4 0",
        "layers --from 2 --max 4 --output-format csv|depth,states\\n0,1\\n1,3\\n2,1",
        "distances --from 0 --max 2 --json|{\"status\":\"solved\",\"distances\":{\"0\":0,\"1\":1,\"2\":2}}",
        "distances --from 0 --max 1 --tree --output-format csv|state,depth,start,previous\\n0,0,0,\\n1,1,0,0",
      })
  void writesEachQuestion(String line, String expected) {
    assertThat(run("line " + line))
        .isEqualTo(new Breadth.Output(0, expected.translateEscapes() + "\n", ""));
  }

  @Test
  void aBadCaseSpoilsOnlyItself() {
    Breadth.Output output =
        Breadth.in(folder).withInput("\ufeff5 17 \r\n\r\nfive 17\r\n7 7").run("line");

    assertThat(output.out()).isEqualTo("4\nbad-input\n0\n");
    assertThat(output.err()).contains("case 2", "line 3", "'five'");
    assertThat(output.exitCode()).isEqualTo(2);
  }

  @Test
  void givingUpIsNeverShownAsNoRoute() {
    Breadth.Output output = run("line --from 1 --to 4 --moves=+2,-2 --max-states 100");

    assertThat(output).isEqualTo(new Breadth.Output(3, "", output.err()));
    assertThat(output.err()).contains("--max-states");
  }

  @Test
  void namesStayText() {
    Breadth breadth = Breadth.in(folder).withInput("=SUM(A1) -3\n\u009b31m\u007f @x\n");

    assertThat(breadth.run("line --output-format csv").out())
        .contains("1,'=SUM(A1),-3,", "2,\\u009B31m\\u007F,'@x,");
    assertThat(breadth.withInput("a;=1+1 \u202eb\n").run("line --output-format tsv").out())
        .contains("1\ta;'=1+1\t\\u202Eb\t");
    assertThat(
            breadth.withInput("\u009b31m\u007f @x\n").run("line --json").out()
                + breadth.run("line path").err())
        .doesNotContain("\u009b", "\u007f");
  }

  @Test
  void theOutputFileIsWholeOrUntouched() {
    Breadth breadth =
        Breadth.in(folder).withFile("pairs.txt", "5 17\n").withFile("old.csv", "kept");

    assertThat(breadth.run("line missing.txt -o old.csv").exitCode()).isEqualTo(2);
    assertThat(folder.resolve("old.csv")).hasContent("kept");
    assertThat(breadth.run("line pairs.txt -o ./pairs.txt").err()).contains("one of the inputs");
    assertThat(folder.resolve("pairs.txt")).hasContent("5 17");
    assertThat(breadth.run("line pairs.txt -o old.csv")).isEqualTo(new Breadth.Output(0, "", ""));
    assertThat(folder.resolve("old.csv")).hasContent("case,from,to,status,steps\n1,5,17,solved,4");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("pairs.txt", "old.csv");
  }

  @Test
  void aSeriesThatBreaksOffOrIsEmptyDoesNotReplaceTheOutput() {
    Breadth breadth = Breadth.in(folder).withFile("old.txt", "kept");

    assertThat(breadth.run("line -o old.txt").err()).contains("no pair");
    assertThat(breadth.withInput("2 1\no*\n2 2\no*\n").run("cleaner -o old.txt").err())
        .contains("old.txt.unfinished");
    assertThat(folder.resolve("old.txt")).hasContent("kept");
    assertThat(folder.resolve("old.txt.unfinished")).hasContent("1\nbad-input");
  }

  @Test
  void statsGoBesideTheAnswer() {
    assertThat(run("line layers --from 2 --max 4 --stats --json").out())
        .contains("\"stats\":{\"loadSeconds\":", "\"states\":5");
    assertThat(run("line --from 2 --to 4 --stats").err()).contains("searchSeconds");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "graph", "grid", "cleaner", "line", "batch"})
  void helpHasExamples(String command) {
    assertThat(run(command + " --help").out()).contains("Usage: breadth " + command, "Examples:\n");
  }
}
