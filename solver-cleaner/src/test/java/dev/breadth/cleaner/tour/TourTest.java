package dev.breadth.cleaner.tour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.CostUnit;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TourTest {
  private enum Layout {
    SCATTERED,
    CLUSTERS,
    CORRIDOR,
    FULL_FLOOR,
    KING_MOVES,
    NO_GEOMETRY,
    HUGE
  }

  @Test
  void fewStopsAgreeWithTheDynamicProgram() {
    for (int seed = 0; seed < 3000; seed++) {
      Legs legs = legs(seed, seed % (BranchAndBound.MOST + 1));

      assertProved(Tour.shortest(legs, Budget.unlimited()), legs, seed);
    }
  }

  @Test
  void branchAndCutAgreesWithTheDynamicProgram() {
    for (int seed = 0; seed < 4000; seed++) {
      Legs legs = legs(seed, 5 + seed % 10);

      assertProved(BranchAndCut.search(legs, Budget.unlimited()), legs, seed);
    }
  }

  /** Past the dynamic program's reach: a false cut or bound would depend on the numbering. */
  @Test
  void numberingTheStopsBackwardsChangesNoLength() {
    for (int seed = 0; seed < 210; seed++) {
      Legs legs = legs(seed, 30 + seed % 40);
      Legs backwards = new Legs(legs.stops(), legs.nodes() == legs.end());
      for (int from = 0; from < legs.nodes(); from++) {
        for (int to = 0; to < from; to++) {
          backwards.set(mirrored(from, legs), mirrored(to, legs), legs.between(from, to));
        }
      }

      assertThat(Tour.shortest(backwards, Budget.unlimited()).length())
          .as("seed %d", seed)
          .isEqualTo(Tour.shortest(legs, Budget.unlimited()).length());
    }
  }

  private static int mirrored(int place, Legs legs) {
    return place == Legs.START || place == legs.end() ? place : legs.end() - place;
  }

  @Test
  void aDepthLimitIsExact() {
    for (int seed = 0; seed < 100; seed++) {
      Legs legs = legs(seed, 35);
      long least = Tour.shortest(legs, Budget.unlimited()).length();

      assertThat(Tour.shortest(legs, Limits.NONE.withMaxDepth(least).start()).length())
          .isEqualTo(least);
      assertThat(Tour.shortest(legs, Limits.NONE.withMaxDepth(least - 1).start()).lowerBound())
          .isEqualTo(least);
    }
  }

  @Test
  void aSearchThatGivesUpBracketsTheOptimum() {
    Legs legs = legs(0, 90);
    Budget whole = Budget.unlimited();
    long least = Tour.shortest(legs, whole).length();

    for (long states = 1; states < whole.states(); states += whole.states() / 20) {
      Budget budget = Limits.NONE.withMaxStates(states).start();
      Tour tour = Tour.shortest(legs, budget);

      assertThat(tour.interruption()).isPresent();
      assertThat(least).isBetween(tour.lowerBound(), tour.length());
      assertThat(budget.remark()).isEqualTo(Tour.progress(tour.length(), tour.lowerBound()));
      assertVisitsAll(tour, legs);
    }
  }

  @Test
  void everyTourKeepsToEveryCutFound() {
    int combs = 0;
    for (int seed = 0; seed < 60; seed++) {
      Legs legs = legs(seed, 60);
      int[] order = orderOf(Tour.shortest(legs, Budget.unlimited()));
      for (Cut cut : cutsFor(legs)) {
        combs += cut.sets().size() > 1 ? 1 : 0;

        assertThat(edgesInside(cut, order, legs)).isLessThanOrEqualTo(cut.limit());
      }
    }
    assertThat(combs).isGreaterThan(50);
  }

  private static Set<Cut> cutsFor(Legs legs) {
    Relaxation relaxation = new Relaxation(legs, Budget.unlimited());
    Branch all = Branch.ofAllTours(legs);
    Arrays.stream(all.openEdges()).forEach(relaxation::add);
    relaxation.restrictTo(all.openEdges(), all.takenEdges());
    Set<Cut> cuts = new LinkedHashSet<>();
    for (int round = 0; round < 20; round++) {
      relaxation.solve(1L << 40);
      Set<Cut> found = new LinkedHashSet<>();
      SupportGraph solution = SupportGraph.of(legs.nodes(), relaxation.support());
      Subtours.find(solution, found);
      Combs.find(solution, found);
      relaxation.addAll(found);
      cuts.addAll(found);
    }
    return cuts;
  }

  private static int edgesInside(Cut cut, int[] order, Legs legs) {
    int[] cycle = Arrays.copyOf(order, legs.nodes());
    cycle[order.length] = legs.end() % legs.nodes();
    int count = 0;
    for (BitSet set : cut.sets()) {
      for (int at = 0; at < cycle.length; at++) {
        count += set.get(cycle[at]) && set.get(cycle[(at + 1) % cycle.length]) ? 1 : 0;
      }
    }
    return count;
  }

  private static void assertProved(Tour tour, Legs legs, int seed) {
    long least = leastByTable(legs);
    assertThat(List.of(tour.length(), tour.lowerBound())).as("seed %d", seed).containsOnly(least);
    assertThat(tour.interruption()).isEmpty();
    assertVisitsAll(tour, legs);
  }

  private static void assertVisitsAll(Tour tour, Legs legs) {
    assertThat(new TreeSet<>(tour.order()))
        .containsExactlyElementsOf(Views.of(legs.stops(), at -> at + 1));
    assertThat(legs.lengthOf(orderOf(tour))).isEqualTo(tour.length());
  }

  private static int[] orderOf(Tour tour) {
    return tour.order().stream().mapToInt(Integer::intValue).toArray();
  }

  /** The seed picks the layout and the ending: anywhere, at the start, or at a place. */
  private static Legs legs(int seed, int stops) {
    Random random = new Random(seed);
    Layout layout = Layout.values()[seed % Layout.values().length];
    int ending = seed % 3;
    int[][] points = new int[stops + (ending == 2 ? 2 : 1)][];
    Arrays.setAll(points, index -> point(layout, index, random));
    Collections.shuffle(Arrays.asList(points), random);
    Legs legs = new Legs(stops, ending == 1);
    for (int from = 0; from < points.length; from++) {
      for (int to = 0; to < from; to++) {
        int rows = Math.abs(points[from][0] - points[to][0]);
        int columns = Math.abs(points[from][1] - points[to][1]);
        legs.set(
            from,
            to,
            switch (layout) {
              case KING_MOVES -> Math.max(rows, columns);
              case NO_GEOMETRY -> 20 + random.nextInt(21);
              default -> rows + columns;
            });
      }
    }
    return legs;
  }

  private static int[] point(Layout layout, int index, Random random) {
    return switch (layout) {
      case CLUSTERS ->
          new int[] {
            40 * random.nextInt(3) + random.nextInt(5), 40 * random.nextInt(2) + random.nextInt(5)
          };
      case CORRIDOR -> new int[] {random.nextInt(2), random.nextInt(200)};
      case FULL_FLOOR -> new int[] {index / 5, index % 5};
      case HUGE -> new int[] {random.nextInt(Legs.LONGEST / 2), random.nextInt(Legs.LONGEST / 2)};
      default -> new int[] {random.nextInt(40), random.nextInt(40)};
    };
  }

  private static long leastByTable(Legs legs) {
    int[] places = IntStream.rangeClosed(0, legs.end()).toArray();
    LegTable table =
        new LegTable(
            new PlaceList(
                places, Arrays.copyOfRange(places, 1, places.length), /* isRoundTrip= */ false),
            CostUnit.WHOLE,
            List.of());
    for (int from = 0; from < legs.end(); from++) {
      for (int to : places) {
        table.set(from, to, Length.ofMoves(legs.between(from, to)));
      }
    }
    return new SubsetTable(table, /* hasCosts= */ false, Budget.unlimited())
        .rest(0, Legs.START)
        .moves();
  }
}
