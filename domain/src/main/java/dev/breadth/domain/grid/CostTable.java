package dev.breadth.domain.grid;

import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.collection.IntList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The different costs that the cells of a map have. Each is a grade, with its price in units for a
 * straight move and for a diagonal one. Grade 0 is the cost 1.
 */
final class CostTable {
  /** With √2 a sum has little room, so routes are taken to cross the map this often at most. */
  private static final int CROSSINGS = 16;

  private final Optional<Diagonal> diagonal;

  /** The moves of the longest route whose cost has to fit. */
  private final double longest;

  private final List<BigDecimal> costs = new ArrayList<>();
  private final IntList cellCounts = new IntList();
  private final IntList freeGrades = new IntList();

  /** The grades that cells have now. */
  private final TreeMap<BigDecimal, Integer> grades = new TreeMap<>();

  private int wantedDecimals;
  private CostUnit unit = CostUnit.WHOLE;
  private long[] straightPrices = {};
  private long[] diagonalPrices = {};
  private int cheapest;
  private int dearest;
  private boolean isUniform;

  CostTable(Floor floor, Mover mover) {
    this.diagonal = mover.diagonal();
    double cells = (double) floor.rows() * floor.columns();
    double crossings = (double) CROSSINGS * (floor.rows() + floor.columns());
    this.longest = floor.floors() * (hasRootTwo() ? Math.min(cells, crossings) : cells);
    costs.add(BigDecimal.ONE);
    cellCounts.add(0);
  }

  private boolean hasRootTwo() {
    return diagonal.orElse(null) instanceof Diagonal.RootTwo;
  }

  /** The number that a diagonal's cost is multiplied by, apart from √2. */
  private BigDecimal factor() {
    return diagonal.orElse(null) instanceof Diagonal.Times times ? times.factor() : BigDecimal.ONE;
  }

  /** Counts so many more cells of this cost, and gives its grade. Call {@link #priceAll} next. */
  int add(BigDecimal cost, int cells) {
    int grade = grades.computeIfAbsent(cost, this::newGrade);
    cellCounts.array()[grade] += cells;
    return grade;
  }

  private int newGrade(BigDecimal cost) {
    if (cost.compareTo(BigDecimal.ONE) == 0) {
      return 0;
    }
    wantedDecimals = Math.max(wantedDecimals, cost.scale());
    if (freeGrades.size() == 0) {
      freeGrades.add(costs.size());
      costs.add(cost);
      cellCounts.add(0);
    }
    costs.set(freeGrades.last(), cost);
    return freeGrades.removeLast();
  }

  /** Moves one cell from a grade to that of another cost, which it returns. */
  int replace(int oldGrade, BigDecimal cost) {
    int decimalsBefore = wantedDecimals;
    int kindsBefore = grades.size();
    int grade = add(cost, 1);
    boolean isNew = grades.size() > kindsBefore;
    boolean isGone = --cellCounts.array()[oldGrade] == 0;
    if (isGone) {
      grades.remove(costs.get(oldGrade));
      if (oldGrade != 0) {
        freeGrades.add(oldGrade);
      }
    }
    if (wantedDecimals > decimalsBefore || grade >= straightPrices.length) {
      priceAll();
    } else if (isNew || isGone) {
      price(grade);
      summarize();
    }
    return grade;
  }

  /**
   * Chooses the unit. It goes by the median cost, so that a huge one that stands in for a wall
   * takes no decimals from the others.
   */
  void priceAll() {
    BigDecimal median =
        grades.keySet().stream()
            .skip(Math.max(0, grades.size() - 1) / 2)
            .findFirst()
            .orElse(BigDecimal.ONE);
    double typicalMove =
        2 * median.max(BigDecimal.ONE).multiply(factor().max(BigDecimal.ONE)).doubleValue();
    unit =
        CostUnit.fitting(
            wantedDecimals + Math.max(0, factor().scale()), typicalMove * longest, hasRootTwo());
    straightPrices = new long[2 * costs.size()];
    diagonalPrices = new long[2 * costs.size()];
    for (int grade = 0; grade < costs.size(); grade++) {
      price(grade);
    }
    summarize();
  }

  private void price(int grade) {
    BigDecimal cost = costs.get(grade);
    straightPrices[grade] = unit.of(cost);
    diagonalPrices[grade] =
        hasRootTwo() ? unit.ofRootTwoTimes(cost) : unit.of(cost.multiply(factor()));
  }

  private void summarize() {
    cheapest = grades.isEmpty() ? 0 : grades.firstEntry().getValue();
    dearest = grades.isEmpty() ? 0 : grades.lastEntry().getValue();
    isUniform =
        grades.size() <= 1
            && straightPrices[cheapest] > 0
            && (hasRootTwo() || diagonalPrices[cheapest] == straightPrices[cheapest]);
  }

  boolean hasOneGrade() {
    return grades.size() <= 1;
  }

  CostUnit unit() {
    return unit;
  }

  BigDecimal cost(int grade) {
    return costs.get(grade);
  }

  long price(int grade, boolean isDiagonal) {
    return isDiagonal ? diagonalPrices[grade] : straightPrices[grade];
  }

  long leastPrice(boolean isDiagonal) {
    return price(cheapest, isDiagonal);
  }

  long greatestStraightPrice() {
    return straightPrices[dearest];
  }

  int dearer(int grade, int other) {
    return grade == other || costs.get(grade).compareTo(costs.get(other)) > 0 ? grade : other;
  }

  /** Whether routes of equal cost have equally many moves. */
  boolean isUniform() {
    return isUniform;
  }

  /** Whether some cell costs other than 1. */
  boolean hasOtherThanOne() {
    return grades.size() > 1 || cheapest != 0;
  }

  boolean hasRounded() {
    return wantedDecimals + Math.max(0, factor().scale()) > unit.decimals();
  }
}
