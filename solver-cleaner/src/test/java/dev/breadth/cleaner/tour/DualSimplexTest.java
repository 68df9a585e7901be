package dev.breadth.cleaner.tour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.kernel.collection.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DualSimplexTest {
  private static final int MOST_ROWS = 4;
  private static final int MOST_VARIABLES = 4;
  private static final double EXACT = 1e-7;
  private static final double INFEASIBLE = Double.POSITIVE_INFINITY;

  /** Above the cost of every solution here. */
  private static final double NO_CUTOFF = 1000;

  @Test
  void findsTheCheapestVertexOrProvesThatThereIsNone() {
    int infeasible = 0;
    int fractional = 0;
    for (int seed = 0; seed < 1000; seed++) {
      double least = new Program(seed).assertSolved();
      infeasible += least == INFEASIBLE ? 1 : 0;
      fractional += least != Math.rint(least) ? 1 : 0;
    }
    assertThat(List.of(infeasible, fractional)).allMatch(count -> count > 50 && count < 700);
  }

  @Test
  void goesOnFromItsBasisAfterAnyChange() {
    for (int seed = 0; seed < 200; seed++) {
      Program program = new Program(seed);
      for (int change = 0; change < 8; change++) {
        program.assertSolved();
        program.change();
      }
    }
  }

  @Test
  void stopsJustIfTheOptimumLiesPastTheCutoff() {
    for (int seed = 0; seed < 300; seed++) {
      Program program = new Program(seed);
      double least = program.bruteForce();
      if (least != INFEASIBLE) {
        assertThat(program.simplex.solve(least - 0.01)).isFalse();
        assertThat(program.dualBound()).isBetween(least - 0.01, least + EXACT);
        assertThat(program.simplex.solve(least + 0.01)).isTrue();
      }
    }
  }

  @Test
  void aProbeBoundsTheNarrowerProgramAndChangesNothing() {
    int probed = 0;
    for (int seed = 0; seed < 800; seed++) {
      Program program = new Program(seed);
      double least = program.assertSolved();
      List<Double> solution = program.solution();
      int lower = program.lowers[0];
      int upper = program.uppers[0];
      boolean isBasic = solution.getFirst() > lower + EXACT && solution.getFirst() < upper - EXACT;
      if (least == INFEASIBLE || !isBasic) {
        continue;
      }
      probed++;
      int fixed = seed % 2 == 0 ? lower : upper;

      double quick = program.simplex.probe(MOST_ROWS, fixed, fixed, 1, NO_CUTOFF);
      double full = program.simplex.probe(MOST_ROWS, fixed, fixed, 100, NO_CUTOFF);

      assertThat(program.solution()).isEqualTo(solution);
      assertThat(program.simplex.objective()).isCloseTo(least, within(EXACT));
      program.setBounds(0, fixed, fixed);
      double narrower = program.assertSolved();
      assertThat(quick).isBetween(least - EXACT, narrower + EXACT);
      assertThat(Math.min(full, NO_CUTOFF))
          .as("seed %d", seed)
          .isCloseTo(Math.min(narrower, NO_CUTOFF), within(EXACT));
    }
    assertThat(probed).isGreaterThan(100);
  }

  @Test
  void paysForItsPivots() {
    DualSimplex simplex = new DualSimplex(MOST_ROWS, Limits.NONE.withMaxStates(2).start());
    for (int row = 0; row < MOST_ROWS; row++) {
      simplex.setRow(simplex.addRow(), new IntList(), 1, 0);
      IntList rows = new IntList();
      rows.add(row);
      simplex.setBounds(simplex.addVariable(1, rows), 0, 1);
    }

    assertThatThrownBy(() -> simplex.solve(NO_CUTOFF)).isInstanceOf(LimitException.class);
  }

  /** A random linear program, kept both as plain numbers and in a simplex. */
  private static final class Program {
    final DualSimplex simplex;
    final int[] lowers = new int[MOST_VARIABLES];
    final int[] uppers = new int[MOST_VARIABLES];
    private final int seed;
    private final Random random;
    private final int[] costs = new int[MOST_VARIABLES];
    private final int[][] coefficients = new int[MOST_ROWS][MOST_VARIABLES];
    private final int[] totals = new int[MOST_ROWS];
    private final int[] mostSlacks = new int[MOST_ROWS];
    private int rows;
    private int variables;

    Program(int seed) {
      this.seed = seed;
      this.random = new Random(seed);
      this.simplex = new DualSimplex(MOST_ROWS, Budget.unlimited());
      for (int count = 2 + seed % 3; count > 0; count--) {
        addVariable();
      }
      for (int count = 1 + random.nextInt(3); count > 0; count--) {
        addRow();
      }
    }

    void change() {
      int row = random.nextInt(rows);
      int kind = random.nextInt(4);
      if (kind == 0 && variables < MOST_VARIABLES) {
        addVariable();
      } else if (kind == 1 && rows < MOST_ROWS) {
        addRow();
      } else if (kind == 2 && simplex.isIdle(row)) {
        fillRow(row);
      } else {
        int lower = random.nextInt(2);
        setBounds(random.nextInt(variables), lower, lower + random.nextInt(4));
      }
    }

    private void addVariable() {
      IntList memberships = new IntList();
      for (int row = 0; row < rows; row++) {
        coefficients[row][variables] = listAtRandom(row, memberships);
      }
      costs[variables] = random.nextInt(19) - 9;
      assertThat(simplex.addVariable(costs[variables], memberships))
          .isEqualTo(MOST_ROWS + variables);
      setBounds(variables++, 0, 1 + random.nextInt(3));
    }

    private void addRow() {
      assertThat(simplex.addRow()).isEqualTo(rows);
      fillRow(rows++);
    }

    private void fillRow(int row) {
      IntList members = new IntList();
      for (int variable = 0; variable < variables; variable++) {
        coefficients[row][variable] = listAtRandom(MOST_ROWS + variable, members);
      }
      totals[row] = 1 + random.nextInt(5);
      mostSlacks[row] = random.nextInt(4);
      simplex.setRow(row, members, totals[row], mostSlacks[row]);
    }

    /** Lists a value up to twice, and says how often. */
    private int listAtRandom(int value, IntList list) {
      int times = random.nextInt(3);
      IntStream.range(0, times).forEach(_ -> list.add(value));
      return times;
    }

    void setBounds(int variable, int lower, int upper) {
      lowers[variable] = lower;
      uppers[variable] = upper;
      simplex.setBounds(MOST_ROWS + variable, lower, upper);
    }

    List<Double> solution() {
      return IntStream.range(0, variables).mapToObj(at -> simplex.value(MOST_ROWS + at)).toList();
    }

    /** Solves it both ways, compares, and returns the least cost. */
    double assertSolved() {
      double least = bruteForce();
      assertThat(simplex.solve(NO_CUTOFF)).as("seed %d", seed).isEqualTo(least != INFEASIBLE);
      if (least == INFEASIBLE) {
        assertThat(dualBound()).as("seed %d", seed).isGreaterThan(NO_CUTOFF);
      } else {
        assertThat(List.of(simplex.objective(), costIfFeasible(solution()), dualBound()))
            .as("seed %d", seed)
            .allSatisfy(cost -> assertThat(cost).isCloseTo(least, within(EXACT)));
      }
      return least;
    }

    /** The lower bound that the duals prove, whatever they are. */
    double dualBound() {
      double bound = 0;
      for (int row = 0; row < rows; row++) {
        double dual = simplex.dual(row);
        bound += dual * totals[row] + Math.min(0, -dual * mostSlacks[row]);
      }
      for (int variable = 0; variable < variables; variable++) {
        double reduced = costs[variable];
        for (int row = 0; row < rows; row++) {
          reduced -= simplex.dual(row) * coefficients[row][variable];
        }
        bound += Math.min(reduced * lowers[variable], reduced * uppers[variable]);
      }
      return bound;
    }

    private double costIfFeasible(List<Double> point) {
      boolean isFeasible = true;
      for (int row = 0; row < rows; row++) {
        double slack = totals[row] - product(coefficients[row], point);
        isFeasible &= slack > -EXACT && slack < mostSlacks[row] + EXACT;
      }
      for (int at = 0; at < variables; at++) {
        isFeasible &= point.get(at) > lowers[at] - EXACT && point.get(at) < uppers[at] + EXACT;
      }
      return isFeasible ? product(costs, point) : INFEASIBLE;
    }

    private double product(int[] factors, List<Double> point) {
      return IntStream.range(0, variables).mapToDouble(at -> factors[at] * point.get(at)).sum();
    }

    /** Tries every point at which as many limits are met exactly as there are variables. */
    double bruteForce() {
      List<Plane> planes = new ArrayList<>();
      for (int row = 0; row < rows; row++) {
        int[] normal = coefficients[row];
        planes.add(new Plane(normal, totals[row]));
        planes.add(new Plane(normal, totals[row] - mostSlacks[row]));
      }
      for (int variable = 0; variable < variables; variable++) {
        int[] normal = new int[MOST_VARIABLES];
        normal[variable] = 1;
        planes.add(new Plane(normal, lowers[variable]));
        planes.add(new Plane(normal, uppers[variable]));
      }
      return cheapestCorner(planes, 0, new ArrayList<>());
    }

    private double cheapestCorner(List<Plane> planes, int first, List<Plane> chosen) {
      if (chosen.size() == variables) { // Cramer's rule.
        double divisor = determinant(chosen, -1, 0, 0);
        return divisor == 0
            ? INFEASIBLE
            : costIfFeasible(
                IntStream.range(0, variables)
                    .mapToObj(at -> determinant(chosen, at, 0, 0) / divisor)
                    .toList());
      }
      double least = INFEASIBLE;
      for (int next = first; next < planes.size(); next++) {
        chosen.add(planes.get(next));
        least = Math.min(least, cheapestCorner(planes, next + 1, chosen));
        chosen.removeLast();
      }
      return least;
    }

    /**
     * Laplace's expansion from a row on, with the planes' offsets in the column {@code replaced}.
     */
    private long determinant(List<Plane> planes, int replaced, int row, int usedColumns) {
      long sum = row == variables ? 1 : 0;
      for (int column = 0, sign = 1; column < variables; column++) {
        if ((usedColumns >> column & 1) == 0) {
          Plane plane = planes.get(row);
          long entry = column == replaced ? plane.offset : plane.normal[column];
          sum +=
              entry == 0
                  ? 0
                  : sign
                      * entry
                      * determinant(planes, replaced, row + 1, usedColumns | 1 << column);
          sign = -sign;
        }
      }
      return sum;
    }
  }

  private static final class Plane {
    final int[] normal;
    final int offset;

    Plane(int[] normal, int offset) {
      this.normal = normal;
      this.offset = offset;
    }
  }
}
