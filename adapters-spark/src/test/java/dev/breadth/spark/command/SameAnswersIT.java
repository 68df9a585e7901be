package dev.breadth.spark.command;

import static java.util.stream.Collectors.joining;

import dev.breadth.spark.LocalSpark;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds Spark's answers to those of the local solver, byte for byte, on seeded graphs. */
final class SameAnswersIT {
  /**
   * Each spelling has an order of its own. The last is text, though most pieces hold only numbers.
   */
  private static final List<IntFunction<String>> SPELLINGS =
      List.of(
          vertex -> Integer.toString(vertex),
          vertex -> Long.toString((vertex - 20) * 230_000_000_000_000_007L / 7),
          vertex -> (vertex % 2 == 0 ? "0" : "") + vertex / 2,
          vertex -> List.of("v", "é", "\uff21", "\ud83d\ude00").get(vertex % 4) + vertex,
          vertex -> vertex == 7 ? "x7" : Integer.toString(vertex));

  @TempDir Path folder;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 6));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyQuestionGetsTheSameAnswer(int seed) throws IOException {
    Random random = new Random(seed);
    IntFunction<String> name = SPELLINGS.get(seed % SPELLINGS.size());
    int vertices = 20 + random.nextInt(60);
    StringBuilder table = new StringBuilder("amount,source,target\n");
    for (int row = 0, rows = vertices * (2 + random.nextInt(2)); row < rows; row++) {
      int from = row < vertices ? row : random.nextInt(5) == 0 ? 0 : random.nextInt(vertices);
      String to = random.nextInt(30) == 0 ? "NA" : name.apply(random.nextInt(vertices));
      table.append(random.nextInt(10) + "," + name.apply(from) + "," + to + "\n");
    }
    BothWays both = new BothWays(folder).withFile("t.csv", table.toString());
    LocalSpark.limitTasksTo(table.length() / 20);

    BiFunction<String, Integer, String> some =
        (option, count) ->
            random
                .ints(count, 0, vertices)
                .mapToObj(vertex -> " " + option + "=" + name.apply(vertex))
                .collect(joining());
    String graph =
        " @t.csv --missing skip"
            + (seed % 2 == 0 ? " --directed" : " --undirected")
            + (random.nextBoolean() ? " --reverse" : "")
            + (random.nextBoolean() ? " --where amount>=3" : "")
            + some.apply("--avoid", random.nextInt(4));
    String search =
        graph
            + some.apply("--from", 1 + random.nextInt(3))
            + (random.nextInt(4) == 0 ? " --max-depth " + random.nextInt(4) : "");
    both.bothAnswer((seed / 2 % 2 == 0 ? "components" : "info") + graph);
    both.bothAnswer(
        List.of("layers", "distances", "steps --to=" + name.apply(1)).get(seed % 3) + search);
    both.bothAnswer("path" + search + some.apply("--to", 1 + random.nextInt(2)));
  }

  @Test
  void tiesInALatticeGoToTheEarlierStartAndThenTheLowerName() throws IOException {
    List<Integer> names = new ArrayList<>(IntStream.range(0, 49).boxed().toList());
    Collections.shuffle(names, new Random(1));
    StringBuilder edges = new StringBuilder();
    for (int cell = 0; cell < 49; cell++) {
      edges.append(cell % 7 < 6 ? names.get(cell) + " " + names.get(cell + 1) + "\n" : "");
      edges.append(cell < 42 ? names.get(cell) + " " + names.get(cell + 7) + "\n" : "");
    }
    LocalSpark.limitTasksTo(50);
    new BothWays(folder)
        .withFile("e", edges.toString())
        .bothAnswer(
            "path @e --undirected --from %s --from %s --to %s"
                .formatted(names.get(7), names.get(1), names.get(48)));
  }

  @Test
  void aLongChainOutlastsSeveralCheckpointsAndManyRoundsOfContraction() throws IOException {
    List<String> edges =
        new ArrayList<>(
            IntStream.range(0, 600)
                .filter(at -> at % 190 != 100)
                .mapToObj(at -> at + " " + (at + 1) + "\n")
                .toList());
    Collections.shuffle(edges, new Random(2));
    BothWays both = new BothWays(folder).withFile("e", String.join("", edges));
    LocalSpark.limitTasksTo(300);
    both.bothAnswer("components @e --directed");
    both.bothAnswer("path @e --directed --from 10 --to 52");
  }

  @Test
  void blockedEndsAndDepthLimitsGiveTheSameReasons() throws IOException {
    BothWays both = new BothWays(folder).withFile("e", "1 2\n2 3\n4 4\n");
    LocalSpark.limitTasksTo(1000);
    for (String question :
        List.of(
            "layers --from 1 --avoid 1",
            "path --from 1 --to 3 --avoid 3",
            "steps --from 1 --to 3 --max-depth 1",
            "steps --from 3 --to 1",
            "path --from 4 --to 4 --max-depth 0")) {
      both.bothAnswer(question + " @e --directed");
    }
    both.bothRefuse("steps @e --directed --from 1", "give a target");
    both.bothRefuse("info @e --directed --from 1", "whole graph");
    both.bothRefuse("layers @e --directed --from 01", "there is no vertex '01' in e");
  }
}
