package dev.breadth.domain.grid;

import dev.breadth.domain.failure.BadInputException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the symbols of a map mean, beyond wall and floor. Each symbol that it gives a meaning is
 * floor.
 *
 * <pre>{@code
 * Legend legend = Legend.NONE.withCost("w", 5).withPortal("P").withOneWay();
 * }</pre>
 *
 * @param costs what it costs to enter a cell that shows a symbol. Any other costs 1
 * @param numbersAreCosts whether a cell that shows a number costs that, and {@code inf} is a wall
 * @param stairs if there are any, floors are joined only where both cells show one of these
 * @param portals the cells that show one of these are one move from all others that show it
 * @param isOneWay whether no move out of or into {@code ^ v < >} may go against that arrow
 */
public record Legend(
    Map<String, BigDecimal> costs,
    boolean numbersAreCosts,
    Set<String> stairs,
    Set<String> portals,
    boolean isOneWay) {
  public static final Legend NONE = new Legend(Map.of(), false, Set.of(), Set.of(), false);

  /** Up, down, left and right. */
  public static final List<String> ARROWS = List.of("^", "v", "<", ">");

  private static final String ENDLESS_COST = "inf";
  private static final List<String> NOT_FINITE = List.of(ENDLESS_COST, "-inf", "nan");

  public Legend {
    Map<String, BigDecimal> plain = new HashMap<>();
    for (Map.Entry<String, BigDecimal> cost : costs.entrySet()) {
      plain.put(Symbol.plain(cost.getKey()), CellCosts.checked(cost.getValue()));
    }
    costs = Map.copyOf(plain);
    stairs = plain(stairs);
    portals = plain(portals);
  }

  private static Set<String> plain(Set<String> symbols) {
    List<String> plain = new ArrayList<>();
    for (String symbol : symbols) {
      plain.add(Symbol.plain(symbol));
    }
    return Set.copyOf(plain);
  }

  /** The cost is from 0, and is taken for the decimal that it prints as. */
  public Legend withCost(String symbol, double cost) {
    Map<String, BigDecimal> more = new HashMap<>(costs);
    more.put(Symbol.plain(symbol), CellCosts.checked(cost));
    return new Legend(more, numbersAreCosts, stairs, portals, isOneWay);
  }

  public Legend withNumbersAsCosts() {
    return new Legend(costs, true, stairs, portals, isOneWay);
  }

  public Legend withStairs(String symbol) {
    return new Legend(costs, numbersAreCosts, adding(stairs, symbol), portals, isOneWay);
  }

  public Legend withPortal(String symbol) {
    return new Legend(costs, numbersAreCosts, stairs, adding(portals, symbol), isOneWay);
  }

  public Legend withOneWay() {
    return new Legend(costs, numbersAreCosts, stairs, portals, true);
  }

  private static Set<String> adding(Set<String> symbols, String symbol) {
    Set<String> more = new HashSet<>(symbols);
    more.add(symbol);
    return more;
  }

  public boolean hasCosts() {
    return numbersAreCosts || !costs.isEmpty();
  }

  /** Whether a symbol is wall or floor. If this legend does not say, the map's format does. */
  public Symbol.Ground groundOf(Symbol symbol) {
    if (isFloor(symbol.text())) {
      return Symbol.Ground.FLOOR;
    }
    return numbersAreCosts && symbol.text().equals(ENDLESS_COST)
        ? Symbol.Ground.WALL
        : symbol.ground();
  }

  /** Whether this legend makes a symbol floor. */
  public boolean isFloor(String symbol) {
    return costOf(symbol).isPresent()
        || stairs.contains(symbol)
        || portals.contains(symbol)
        || (isOneWay && ARROWS.contains(symbol));
  }

  /** Throws {@link BadInputException} for a number that is no cost, which must not pass for 1. */
  BigDecimal costOfFloor(String symbol) {
    Optional<BigDecimal> cost = costOf(symbol);
    if (cost.isEmpty()
        && numbersAreCosts
        && (Symbol.number(symbol).isPresent() || NOT_FINITE.contains(symbol))) {
      throw new BadInputException(
          BadInputException.quote(symbol)
              + " is no cost, which is a number from 0; make it a wall, or give it a cost");
    }
    return cost.orElse(BigDecimal.ONE);
  }

  private Optional<BigDecimal> costOf(String symbol) {
    BigDecimal stated = costs.get(symbol);
    return stated != null || !numbersAreCosts
        ? Optional.ofNullable(stated)
        : Symbol.number(symbol).filter(CellCosts::isCost);
  }
}
