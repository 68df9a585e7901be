package dev.breadth.grid;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Corners;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tries the options in random combinations against {@link Textbook}. */
class CombinationsTest {
  private static final int ROUNDS = 1200;

  @Test
  void routesAreThoseOfThePlainSearch() {
    int found = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
      Textbook book = randomCase(new Random(seed), 7, /* mayBeEquipped= */ true);
      GridSearch search = navigator(book).search(book.starts(), book.targets());
      List<Route<Cell>> routes = book.shortestRoutes(book.targets());
      if (routes.isEmpty()) {
        assertNoRoute(book, search);
      } else {
        assertRoutes(book, search, routes);
        assertStraightest(book, search, routes);
        found++;
      }
    }
    assertThat(found).isBetween(ROUNDS / 3, ROUNDS * 4 / 5);
  }

  private static void assertNoRoute(Textbook book, GridSearch search) {
    Budget budget = budget(book);
    assertThat(
            List.of(
                search.steps(budget),
                search.path(budget),
                search.count(budget),
                search.paths(3, budget),
                search.straightest(budget)))
        .as("%s", book)
        .allMatch(Outcome.none(book.reason())::equals);
    assertThat(search.closest(budget).map(nearby -> nearby.path(budget).orElseThrow()))
        .as("%s", book)
        .isEqualTo(book.closestCell().map(cell -> book.shortestRoutes(List.of(cell)).getFirst()));
  }

  private static void assertRoutes(Textbook book, GridSearch search, List<Route<Cell>> routes) {
    Budget budget = budget(book);
    assertThat(
            List.of(
                search.steps(budget),
                search.path(budget),
                search.count(budget),
                search.paths(3, budget)))
        .as("%s", book)
        .isEqualTo(
            Stream.of(
                    routes.getFirst().steps(), routes.getFirst(), count(routes), firstThree(routes))
                .map(Outcome::found)
                .toList());
  }

  private static void assertStraightest(
      Textbook book, GridSearch search, List<Route<Cell>> routes) {
    int fewest = routes.stream().mapToInt(CombinationsTest::turns).min().orElseThrow();
    List<Route<Cell>> straight = routes.stream().filter(route -> turns(route) == fewest).toList();
    Budget budget = budget(book);
    Straightest found = search.straightest(budget).orElseThrow();
    assertThat(
            List.<Object>of(
                found.turns(), found.path(budget), found.count(budget), found.paths(3, budget)))
        .as("%s", book)
        .isEqualTo(List.of(fewest, straight.getFirst(), count(straight), firstThree(straight)));
  }

  @Test
  void fieldsAreThoseOfThePlainSearch() {
    for (int seed = 0; seed < ROUNDS / 3; seed++) {
      Textbook book =
          randomCase(new Random(seed), seed % 20 == 0 ? 70 : 12, /* mayBeEquipped= */ false);
      GridSearch search = navigator(book).search(book.starts(), List.of());
      List<Visit<Cell>> tree =
          book.visits().values().stream().map(CombinationsTest::visit).toList();
      Map<Cell, Integer> depths =
          tree.stream().collect(Collectors.toMap(Visit::state, Visit::depth));
      Map<Integer, Long> layers = new TreeMap<>();
      depths.values().forEach(depth -> layers.merge(depth, 1L, Long::sum));
      Budget budget = budget(book);
      DistanceMap distances = search.distances(budget);

      assertThat(
              List.of(
                  search.tree(budget),
                  search.order(budget),
                  search.layers(budget),
                  distances.toMap(),
                  distances.deepest()))
          .as("%s", book)
          .isEqualTo(
              List.of(
                  tree,
                  Views.map(tree, Visit::state),
                  List.copyOf(layers.values()),
                  depths,
                  layers.size() - 1));
      assertThat(tree)
          .allMatch(
              visit -> distances.depthOf(visit.state()).equals(OptionalInt.of(visit.depth())));
      assertThat(navigator(book).components(budget)).as("%s", book).isEqualTo(book.regionSizes());
    }
  }

  @Test
  void longPathsFollowTheTieOrder() {
    for (int seed = 0; seed < 60; seed++) {
      Textbook book = randomCase(new Random(seed), 70, /* mayBeEquipped= */ false);
      Optional<Route<Cell>> first =
          book.visits().values().stream()
              .filter(walk -> book.targets().contains(walk.state().cell()))
              .findFirst()
              .map(Textbook.Walk::route);

      assertThat(navigator(book).search(book.starts(), book.targets()).path(budget(book)))
          .as("%s", book)
          .isEqualTo(first.map(Outcome::found).orElse(Outcome.none(book.reason())));
    }
  }

  @Test
  void closestHandlesManyTargets() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      Textbook few = randomCase(random, 20, /* mayBeEquipped= */ false);
      List<Cell> targets =
          Collections.nCopies(20, cells(random, few.map(), 3)).stream()
              .flatMap(List::stream)
              .toList();
      Textbook book =
          new Textbook(few.map(), few.mover(), few.avoided(), 0, "", few.starts(), targets, 2);
      Budget budget = budget(book);

      assertThat(
              navigator(book)
                  .search(book.starts(), targets)
                  .closest(budget)
                  .map(nearby -> nearby.path(budget).orElseThrow()))
          .as("%s", book)
          .isEqualTo(book.closestCell().map(cell -> book.shortestRoutes(List.of(cell)).getFirst()));
    }
  }

  private static Textbook randomCase(Random random, int longest, boolean mayBeEquipped) {
    String keys = mayBeEquipped && random.nextInt(3) == 0 ? "ab" : "";
    String symbols =
        ".".repeat(6 + random.nextInt(12))
            + "#".repeat(random.nextInt(5))
            + (keys.isEmpty() ? "" : "aAbB");
    int columns = 1 + random.nextInt(longest);
    List<String> map =
        Stream.generate(() ->
                random
                    .ints(columns, 0, symbols.length())
                    .mapToObj(at -> symbols.substring(at, at + 1))
                    .collect(joining()))
            .limit(1 + random.nextInt(longest))
            .toList();
    Mover mover =
        new Mover(
            pick(random, List.of(MoveSet.FOUR, MoveSet.EIGHT, MoveSet.KNIGHT)),
            pick(random, List.of(Corners.values())),
            pick(random, List.of(1, 1, 1, 1, 2, 2, 3)),
            random.nextInt(4) == 0);
    // Fourteen breaks are more than any route on a map of seven by seven can use.
    int breaks = mayBeEquipped ? pick(random, List.of(0, 0, 0, 0, 1, 1, 2, 4, 14)) : 0;
    long maxDepth = random.nextInt(5) == 0 ? random.nextInt(6) : Limits.UNLIMITED;
    return new Textbook(
        map,
        mover,
        cells(random, map, random.nextInt(3)),
        breaks,
        keys,
        cells(random, map, pick(random, List.of(1, 1, 3))),
        cells(random, map, pick(random, List.of(1, 1, 3))),
        maxDepth);
  }

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<Cell> cells(Random random, List<String> map, int count) {
    return Stream.generate(
            () -> new Cell(random.nextInt(map.size()), random.nextInt(map.getFirst().length())))
        .limit(count)
        .toList();
  }

  private static Navigator navigator(Textbook book) {
    return Navigator.on(Grid.of(book.map().toArray(new String[0])))
        .mover(book.mover())
        .avoiding(book.avoided())
        .breaking(book.breaks())
        .keys(book.keys())
        .build();
  }

  private static Budget budget(Textbook book) {
    return Limits.NONE.withMaxDepth(book.maxDepth()).start();
  }

  private static RouteCount count(List<Route<Cell>> routes) {
    return new RouteCount(routes.getFirst().steps(), BigInteger.valueOf(routes.size()));
  }

  private static Routes<Cell> firstThree(List<Route<Cell>> routes) {
    return new Routes<>(routes.stream().limit(3).toList(), routes.size() > 3);
  }

  private static int turns(Route<Cell> route) {
    List<String> moves = route.moves();
    return (int)
        IntStream.range(1, moves.size())
            .filter(at -> !moves.get(at).equals(moves.get(at - 1)))
            .count();
  }

  private static Visit<Cell> visit(Textbook.Walk walk) {
    return new Visit<>(
        walk.state().cell(),
        walk.steps(),
        walk.route().states().getFirst(),
        walk.before().map(before -> before.state().cell()));
  }
}
