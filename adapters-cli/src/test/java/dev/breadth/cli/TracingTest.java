package dev.breadth.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.route.Views;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds filters, time order, rows and subgraphs to a walk through every route of small random
 * tables.
 */
class TracingTest {
  private static final int VERTICES = 6;

  @TempDir Path folder;

  private record Payment(int id, int from, int to, int amount, int day) {
    Payment turned() {
      return new Payment(id, to, from, amount, day);
    }
  }

  /**
   * One random question, with the rows that it may follow in the direction that it follows them.
   */
  private static final class Trial {
    final List<Payment> table = new ArrayList<>();
    final List<Payment> arcs = new ArrayList<>();
    final List<List<Payment>> routes = new ArrayList<>();
    final StringBuilder options = new StringBuilder(" t.csv --from 0 --output-format csv");
    final Random random;
    final boolean hasCosts;
    final boolean isTimed;
    final boolean isReversed;
    final boolean isDirected;
    final int leastAmount;
    final int bound;

    Trial(int seed) {
      random = new Random(seed * 7919L);
      for (int id = 0; id < VERTICES + 7; id++) {
        table.add(
            new Payment(
                id,
                id < VERTICES ? id : random.nextInt(VERTICES),
                random.nextInt(VERTICES),
                random.nextInt(4),
                1 + random.nextInt(5)));
      }
      hasCosts = flip(" --cost amount");
      isTimed = flip(" --time day");
      isReversed = flip(" --reverse");
      isDirected = random.nextBoolean();
      options.append(isDirected ? " --directed" : " --undirected");
      leastAmount = flip(" --where amount>=1") ? 1 : 0;
      bound = flip(hasCosts ? " --max-cost 3" : " --max-depth 3") ? 3 : Integer.MAX_VALUE;
      int avoided = flip(" --avoid 2") ? 2 : -1;
      for (Payment row : table) {
        if (row.amount >= leastAmount && row.from != avoided && row.to != avoided) {
          arcs.addAll(
              !isDirected ? List.of(row, row.turned()) : List.of(isReversed ? row.turned() : row));
        }
      }
      walk(List.of());
    }

    boolean flip(String option) {
      boolean isGiven = random.nextBoolean();
      options.append(isGiven ? option : "");
      return isGiven;
    }

    void walk(List<Payment> route) {
      if (measure(route) <= bound) {
        routes.add(route);
        for (Payment next : arcs) {
          if (next.from == end(route)
              && next.to != 0
              && route.stream().noneMatch(row -> row.to == next.to)
              && time(next) >= arrival(route)) {
            walk(Stream.concat(route.stream(), Stream.of(next)).toList());
          }
        }
      }
    }

    static int end(List<Payment> route) {
      return route.isEmpty() ? 0 : route.getLast().to;
    }

    int time(Payment row) {
      return !isTimed ? 0 : isReversed ? -row.day : row.day;
    }

    int arrival(List<Payment> route) {
      return route.isEmpty() ? Integer.MIN_VALUE : time(route.getLast());
    }

    int measure(List<Payment> route) {
      return route.stream().mapToInt(row -> hasCosts ? row.amount : 1).sum();
    }

    Map<Integer, Integer> distances() {
      Map<Integer, Integer> least = new HashMap<>();
      routes.forEach(route -> least.merge(end(route), measure(route), Math::min));
      return least;
    }

    String csv() {
      return table.stream()
          .map(row ->
              "%s,%s,%s,%s,2026-03-0%s\n".formatted(row.id, row.from, row.to, row.amount, row.day))
          .collect(joining("", "row,from,to,amount,day\n", ""));
    }
  }

  private Breadth.Output run(Trial trial, String question) {
    return Breadth.in(folder)
        .withFile("t.csv", trial.csv())
        .run("graph " + question + trial.options);
  }

  /** The numbers in a column of the answer, leaving out empty cells. */
  private static List<Integer> column(Breadth.Output output, String heading) {
    List<List<String>> rows =
        output.out().lines().map(line -> List.of(line.split(",", -1))).toList();
    int index = rows.getFirst().indexOf(heading);
    return rows.stream()
        .skip(1)
        .map(row -> row.get(index))
        .filter(cell -> !cell.isEmpty())
        .map(Integer::valueOf)
        .toList();
  }

  @Test
  void distancesAreTheLeastOfAllRoutes() {
    for (int seed = 0; seed < 150; seed++) {
      Trial trial = new Trial(seed);
      Breadth.Output output = run(trial, "distances");
      List<Integer> vertices = column(output, "state");
      assertThat(vertices)
          .as("%s%n%s", trial.options, trial.csv())
          .containsExactlyInAnyOrderElementsOf(trial.distances().keySet());
      assertThat(column(output, trial.hasCosts ? "cost" : "depth"))
          .isEqualTo(Views.map(vertices, trial.distances()::get))
          .isSorted();
    }
  }

  @Test
  void aPathsRowsAreAShortestRouteThatArrivesFirst() {
    for (int seed = 0; seed < 200; seed++) {
      Trial trial = new Trial(seed);
      Comparator<List<Payment>> order =
          Comparator.comparingInt(trial::measure)
              .thenComparingInt(List::size)
              .thenComparingInt(trial::arrival);
      List<List<Payment>> routes =
          trial.routes.stream().filter(route -> Trial.end(route) >= 4).sorted(order).toList();
      Breadth.Output output = run(trial, "path --rows --to 4 --to 5");
      assertThat(output.exitCode()).as("%s%n%s", trial.options, trial.csv()).isZero();
      assertThat(output.err().contains("no route")).isEqualTo(routes.isEmpty());
      if (!routes.isEmpty()) {
        assertThat(column(output, "row"))
            .as("%s%n%s", trial.options, trial.csv())
            .isIn(
                routes.stream()
                    .filter(route -> order.compare(route, routes.getFirst()) == 0)
                    .map(route -> Views.map(route, Payment::id))
                    .toList());
      }
    }
  }

  @Test
  void aSubgraphHasEveryRowAmongWhatIsReached() {
    for (int seed = 0; seed < 100; seed++) {
      Trial trial = new Trial(seed);
      Set<Integer> reached = trial.distances().keySet();
      assertThat(column(run(trial, "subgraph"), "row"))
          .as("%s%n%s", trial.options, trial.csv())
          .isEqualTo(
              trial.table.stream()
                  .filter(row ->
                      row.amount >= trial.leastAmount
                          && reached.contains(row.from)
                          && reached.contains(row.to))
                  .map(Payment::id)
                  .toList());
    }
  }
}
