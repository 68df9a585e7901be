package dev.breadth.cli.installed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.cli.Breadth;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows: the launcher, signals, pipes and a small heap. */
@EnabledOnOs(OS.LINUX)
@Timeout(
    value = 5,
    unit = TimeUnit.MINUTES,
    threadMode = Timeout.ThreadMode.SEPARATE_THREAD) // Against hanging.
final class ProcessIT {
  private static final String ENDLESS = "line --from 1 --to 4 --moves=+2,-2 --timeout 1h";

  private static final String OVERWRITE_MIDDLE =
      "yes | head -c 8000000 | dd of=$f bs=4096 seek=500 conv=notrunc 2>/dev/null";

  @TempDir Path folder;

  private Breadth.Output run(String command) {
    return Installation.run(folder, command);
  }

  private void writeBatch(int lines, String last) throws IOException {
    Files.writeString(
        folder.resolve("jobs.txt"),
        IntStream.range(0, lines)
            .mapToObj(n -> "line path --from 5 --to " + (n == 7 ? "x" : n))
            .collect(joining("\n", "", "\n" + last)));
  }

  private Process startBatchAndAwaitResults() throws Exception {
    Process batch =
        Installation.shell(folder, "exec breadth batch jobs.txt -o out.json --resume").start();
    while (folder.resolve("out.json.partial").toFile().length() == 0 && batch.isAlive()) {
      Thread.sleep(5);
    }
    return batch;
  }

  @Test
  void theArchiveHasItsParts() {
    assertThat(Installation.home().toFile().list())
        .contains("bin", "lib", "plugins", "completion", "LICENSE");
    assertThat(Installation.home().resolve("bin/breadth.bat")).content().contains("\r\n");
  }

  @Test
  void runsThroughALinkUnderTheCLocaleWithNoCache() throws IOException {
    Files.createSymbolicLink(folder.resolve("link"), Installation.home().resolve("bin/breadth"));
    Files.writeString(folder.resolve("edges.txt"), "서울 @é\n");

    assertThat(
            run(
                "LC_ALL=C XDG_CACHE_HOME=/dev/null/none ./link graph order edges.txt --directed --from \"$(cut -d' ' -f1 edges.txt)\""))
        .isEqualTo(new Breadth.Output(0, "서울 @é\n", ""));
  }

  /** Runs {@code script} once there is an ahead-of-time cache, with its name in {@code $f}. */
  private Breadth.Output withCache(String script) {
    return run(
        "export XDG_CACHE_HOME=$PWD; breadth line --help >/dev/null; until ls breadth/*.added >/dev/null 2>&1; do sleep 0.1; done; sleep 0.2; "
            + "f=$(ls breadth/*.aot); chmod u+w $f; "
            + script);
  }

  @ParameterizedTest
  @ValueSource(strings = {"truncate -s 100000 $f", OVERWRITE_MIDDLE})
  void aDamagedCacheDoesNoHarm(String damage) {
    assertThat(
            withCache(
                "touch -r $f date; " + damage + "; touch -r date $f; echo 5 17 | breadth line"))
        .isEqualTo(new Breadth.Output(0, "4\n", ""));
  }

  @Test
  void aCacheThatWasWrittenToIsMadeAgain() {
    assertThat(
            withCache(
                OVERWRITE_MIDDLE
                    + "; ln $f damaged; echo 5 17 | breadth line; while [ $f -ef damaged ]; do sleep 0.1; done; sleep 0.2; "
                    + "echo 5 17 | JAVA_OPTS='-XX:AOTMode=on -Xlog:class+load' breadth line | grep -c 'bootstrap.Main source: shared'; echo 5 17 | JAVA_OPTS=-Xshare:off breadth line"))
        .isEqualTo(new Breadth.Output(0, "4\n1\n4\n", ""));
  }

  @Test
  void anOldJavaIsNamed() {
    Breadth.Output output =
        run(
            "mkdir bin; printf '#!/bin/sh\\necho %s >&2' \"'openjdk version \\\"17.0.15\\\"'\" >bin/java; chmod +x bin/java; JAVA_HOME=$PWD breadth line");

    assertThat(output.exitCode()).isEqualTo(4);
    assertThat(output.err()).contains("is too old; install Java 25 or later").hasLineCount(1);
  }

  /** The names are in the notation of printf: an accent and an emoji, and then Latin-1. */
  @ParameterizedTest
  @ValueSource(strings = {"a:b", "ex!", "\\303\\251\\360\\237\\230\\200", "\\351"})
  void aFolderThatJavaCannotLoadFromIsNamed(String name) {
    Breadth.Output output = runInstalledIn(name);

    assertThat(output.exitCode()).isEqualTo(4);
    assertThat(output.out()).contains("Java cannot load Breadth from", "move it").hasLineCount(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"e!x", "\\303\\251", "a#b?c;d"})
  void anyOtherFolderWorks(String name) {
    assertThat(runInstalledIn(name)).isEqualTo(new Breadth.Output(0, "4\n", ""));
  }

  private Breadth.Output runInstalledIn(String name) {
    return run(
        "d=$(printf '%s'); cp -r '%s' \"$d\"; XDG_CACHE_HOME=/dev/null \"$d/bin/breadth\" line --from 5 --to 17 2>&1; code=$?; rm -r \"$d\"; exit $code"
            .formatted(name, Installation.home()));
  }

  @Test
  void aPipedBatchNamesFilesInTheWorkingFolder() {
    assertThat(run("echo 5 17 >pairs.txt; echo line pairs.txt | breadth batch /dev/stdin").out())
        .contains("\"steps\":4");
  }

  @Test
  void aWarmHelperSeesAReplacedInputAndReusesARemovedPicturesName() throws Exception {
    run("printf 'a b\\nb c\\n' >g.txt; printf 'a c\\nb c\\n' >new.txt; touch -r g.txt new.txt");
    Process helper = Installation.shell(folder, "exec breadth batch -").start();
    try (BufferedReader answers = helper.inputReader(UTF_8);
        Writer questions = helper.outputWriter(UTF_8)) {
      String line = "graph g.txt --directed --from a --to c --draw p.svg\n";
      questions.append(line + line).flush();
      assertThat(answers.readLine()).contains("\"steps\":2");
      assertThat(answers.readLine()).contains("p.svg is the picture of line 1");

      run("cp -p new.txt g.txt; rm p.svg");
      questions.append(line).flush();
      assertThat(answers.readLine()).contains("\"steps\":1", "\"picture\":\"p.svg\"");
    }
  }

  @Test
  void completionKnowsSolversQuestionsAndOptions() {
    String complete =
        "bash -c '. \"$0\"; COMP_WORDS=(breadth %s); COMP_CWORD=%d; _breadth; echo ${COMPREPLY[@]}' '"
            + Installation.home().resolve("completion/breadth.bash")
            + "'";

    assertThat(run(complete.formatted("gr", 1)).out()).isEqualTo("graph grid\n");
    assertThat(run(complete.formatted("line pa", 2)).out()).isEqualTo("path paths\n");
    assertThat(run(complete.formatted("line path --mo", 3)).out()).isEqualTo("--moves\n");
    assertThat(run(complete.formatted("grid --moves k", 3)).out()).isEqualTo("knight\n");
    assertThat(run(complete.formatted("stress cses-16", 2)).out()).isEqualTo("cses-1667\n");
  }

  @Test
  void logsOnlyWhenAsked() {
    assertThat(run("echo 5 17 | breadth line -v").err())
        .contains("Reading standard input as pairs");
  }

  @Test
  void aKilledBatchResumesToTheSameBytes() throws Exception {
    writeBatch(100_000, "");
    Breadth.Output whole = run("breadth batch jobs.txt");

    startBatchAndAwaitResults().destroyForcibly().waitFor();

    assertThat(run("breadth batch jobs.txt -o out.json --resume").exitCode())
        .isEqualTo(whole.exitCode())
        .isEqualTo(2);
    assertThat(Files.readString(folder.resolve("out.json")).equals(whole.out())).isTrue();
  }

  @Test
  void anInterruptedBatchKeepsWhatIsFinished() throws Exception {
    writeBatch(1, ENDLESS);
    Process batch = startBatchAndAwaitResults();

    batch.destroy();

    assertThat(batch.waitFor()).isNotZero();
    assertThat(folder.resolve("out.json")).doesNotExist();
    assertThat(folder.resolve("out.json.partial")).content().hasLineCount(1).contains("solved");
  }

  @Test
  void aWarmHelperAnswersEachLineAsItArrives() throws Exception {
    Process helper = Installation.shell(folder, "exec breadth batch -").start();
    try (BufferedReader answers = helper.inputReader(UTF_8);
        Writer questions = helper.outputWriter(UTF_8)) {
      for (int target = 0; target < 3; target++) {
        questions.append("line --from 0 --to " + target + "\n\n").flush();

        assertThat(answers.readLine()).endsWith("\"steps\":" + target + "}");
      }
    }
    assertThat(helper.waitFor()).isZero();
  }

  @Test
  void aFullDiskOrClosedPipeEndsTheRun() {
    Breadth.Output full = run("yes 'line --from 1 --to 9' | breadth batch - >/dev/full");

    assertThat(full.exitCode()).isEqualTo(3);
    assertThat(full.err()).contains("cannot write the output");
    assertThat(run("yes 1 9 | breadth line | head -1").out()).isEqualTo("4\n");
  }

  @Test
  void runningOutOfMemoryCostsOneLine() throws IOException {
    Files.writeString(
        folder.resolve("jobs.txt"),
        "line order --from 1 --timeout 1h\n"
            + "line order --from 1 --max 99999 --max-depth 12\n".repeat(20));

    Breadth.Output output = run("JAVA_OPTS=-Xmx64m breadth batch jobs.txt");

    assertThat(output.out().lines().findFirst().orElseThrow()).contains("\"limit\"", "-Xmx");
    assertThat(output.out().lines().filter(line -> line.contains("\"solved\""))).hasSize(20);
    assertThat(output.exitCode()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"graph info --directed", "grid info", "cleaner", "line"})
  void anEndlessLineIsRefusedInASmallHeap(String command) throws IOException {
    ByteArrayOutputStream member = new ByteArrayOutputStream();
    try (OutputStream packed = new GZIPOutputStream(member)) {
      packed.write("7".repeat(1 << 20).getBytes(UTF_8));
    }
    try (OutputStream file = Files.newOutputStream(folder.resolve("endless.txt.gz"))) {
      for (int megabytes = 0; megabytes < 2000; megabytes++) {
        member.writeTo(file);
      }
    }

    Breadth.Output output = run("JAVA_OPTS=-Xmx256m breadth " + command + " endless.txt.gz");

    assertThat(output.exitCode()).isEqualTo(2);
    assertThat(output.err()).contains("endless.txt.gz").hasLineCount(1);
  }
}
