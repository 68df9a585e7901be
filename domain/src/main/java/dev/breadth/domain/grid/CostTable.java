package dev.breadth.domain.grid;

import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.collection.IntList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The different costs that the cells of a map have. Each is a grade, with its price in units for a
 * straight move and for a diagonal one. Grade 0 is the cost 1.
 */
final class CostTable {
  /** With √2 a sum has little room, so routes are taken to cross the map this often at most. */
  private static final int CROSSINGS = 16;

  /** A cost from this on stands in for a wall, and takes no decimals from the others. */
  private static final long NEARLY_A_WALL = 1_000_000_000;

  /** The digits after the point, and after any zeros there, that dear costs leave to cheap ones. */
  private static final int SAFE_DIGITS = 9;

  private static final int SAFE_DIGITS_WITH_ROOT_TWO = 3;

  private final Optional<Diagonal> diagonal;

  /** The moves of the longest route whose cost has to fit. */
  private final double longest;

  private final List<BigDecimal> costs = new ArrayList<>();
  private final IntList cellCounts = new IntList();
  private final IntList freeGrades = new IntList();

  /** The grades that cells have now. */
  private final TreeMap<BigDecimal, Integer> grades = new TreeMap<>();

  /** How many of those grades have each number of decimals, if they have any. */
  private final TreeMap<Integer, Integer> gradesByDecimals = new TreeMap<>();

  // What the unit was chosen for.
  private int pricedDecimals;
  private BigDecimal median = BigDecimal.ONE;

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
    countDecimals(cost, 1);
    if (freeGrades.size() == 0) {
      freeGrades.add(costs.size());
      costs.add(cost);
      cellCounts.add(0);
    }
    costs.set(freeGrades.last(), cost);
    return freeGrades.removeLast();
  }

  private void countDecimals(BigDecimal cost, int change) {
    if (cost.scale() > 0 && gradesByDecimals.merge(cost.scale(), change, Integer::sum) == 0) {
      gradesByDecimals.remove(cost.scale());
    }
  }

  private int wantedDecimals() {
    return (gradesByDecimals.isEmpty() ? 0 : gradesByDecimals.lastKey())
        + Math.max(0, factor().scale());
  }

  /** Moves one cell from a grade to that of another cost, which it returns. */
  int replace(int oldGrade, BigDecimal cost) {
    int kindsBefore = grades.size();
    int grade = add(cost, 1);
    boolean isNew = grades.size() > kindsBefore;
    boolean isGone = --cellCounts.array()[oldGrade] == 0;
    if (isGone) {
      grades.remove(costs.get(oldGrade));
      countDecimals(costs.get(oldGrade), -1);
      if (oldGrade != 0) {
        freeGrades.add(oldGrade);
      }
    }
    if (!isNew && !isGone) {
      return grade;
    }
    if (wantedDecimals() > pricedDecimals || grade >= straightPrices.length || isUnitTooFine()) {
      priceAll();
    } else {
      price(grade);
      summarize();
    }
    return grade;
  }

  /** A unit stays while all sums fit, since a new one makes a live map price every cell again. */
  private boolean isUnitTooFine() {
    return unit.decimals() > 0
        && fitting(unit.decimals(), grades.lastKey()).decimals() < unit.decimals()
        && bestUnit().decimals() < unit.decimals();
  }

  /**
   * Long routes at the median cost have to fit. So do those at the dearest cost, as far as that
   * leaves the cheapest one its safe digits. A cost that would not fit even once is passed over.
   */
  private CostUnit bestUnit() {
    CostUnit finest = fitting(wantedDecimals(), median);
    BigDecimal least =
        Objects.requireNonNullElse(grades.higherKey(BigDecimal.ZERO), BigDecimal.ONE);
    int safeDecimals =
        Math.max(0, least.scale() - least.precision())
            + (hasRootTwo() ? SAFE_DIGITS_WITH_ROOT_TWO : SAFE_DIGITS);
    CostUnit coarsest = new CostUnit(Math.min(finest.decimals(), safeDecimals), hasRootTwo());
    long tooDear = Math.min(NEARLY_A_WALL, coarsest.most() / coarsest.one());
    BigDecimal dear =
        Objects.requireNonNullElse(grades.lowerKey(BigDecimal.valueOf(tooDear)), median);
    CostUnit roomy = fitting(finest.decimals(), dear);
    return roomy.decimals() > coarsest.decimals() ? roomy : coarsest;
  }

  /** The finest unit, up to so many decimals, that holds the longest route over cells of a cost. */
  private CostUnit fitting(int decimals, BigDecimal cost) {
    double move = 2 * Math.max(1, cost.doubleValue()) * Math.max(1, factor().doubleValue());
    return CostUnit.fitting(decimals, move * longest, hasRootTwo());
  }

  /** Chooses the unit, and prices every grade in it. */
  void priceAll() {
    median =
        grades.keySet().stream()
            .skip(Math.max(0, grades.size() - 1) / 2)
            .findFirst()
            .orElse(BigDecimal.ONE);
    pricedDecimals = wantedDecimals();
    unit = bestUnit();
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
    return wantedDecimals() > unit.decimals();
  }
}
