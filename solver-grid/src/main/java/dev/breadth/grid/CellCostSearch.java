package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.cost.UnitMoves;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

/** A search by cost over packed states, seen in cells. */
record CellCostSearch(Navigator navigator, Supplier<CostSearch<Long>> states)
    implements CostSearch<Cell> {
  /** A cell is no state if the mover has keys or breaks, so it then has no such rules. */
  @Override
  public Rules<Cell> rules() {
    navigator.requireCellStates("rules");
    Rules<Long> packed = states.get().rules();
    Floor floor = navigator.terrain().base();
    return new Rules<>() {
      @Override
      public List<Cell> starts() {
        return Views.map(packed.starts(), navigator::cellOf);
      }

      @Override
      public void moves(Cell from, Moves<Cell> moves) {
        ((PackedRules) packed)
            .packedMoves(
                floor.index(from),
                (UnitMoves) (label, to, cost) -> moves.add(label, navigator.cellOf(to), cost));
      }

      @Override
      public boolean isGoal(Cell cell) {
        return packed.isGoal((long) floor.index(cell));
      }

      @Override
      public Optional<CostUnit> costUnit() {
        return packed.costUnit();
      }

      @Override
      public Optional<NoRoute> obstacle() {
        return packed.obstacle();
      }
    };
  }

  @Override
  public Outcome<BigDecimal> cost(Budget budget) {
    return states.get().cost(budget);
  }

  @Override
  public Outcome<Costed<Route<Cell>>> path(Budget budget) {
    CostSearch<Long> search = states.get();
    return search instanceof CostedSearch walking
        ? walking.path(budget, navigator.terrain().base()::cell)
        : search.path(budget).map(found -> found.map(route -> route.map(navigator::cellOf)));
  }

  @Override
  public Outcome<Costed<RouteCount>> count(Budget budget) {
    return states.get().count(budget);
  }

  @Override
  public Outcome<Costed<Routes<Cell>>> paths(int limit, Budget budget) {
    return states
        .get()
        .paths(limit, budget)
        .map(found -> found.map(routes -> routes.map(navigator::cellOf)));
  }

  @Override
  public Costs<Cell> distances(Budget budget) {
    navigator.requireCellStates("distances");
    return new ByCell(navigator.terrain().base(), states.get().distances(budget));
  }

  @Override
  public List<Costed<Visit<Cell>>> tree(Budget budget) {
    navigator.requireCellStates("distances");
    return Views.map(
        states.get().tree(budget), found -> found.map(visit -> visit.map(navigator::cellOf)));
  }

  @Override
  public boolean hasRounded() {
    return navigator.terrain().hasRoundedCosts();
  }

  /** The costs of positions, seen in cells. */
  record ByCell(Floor floor, Costs<Long> positions) implements Costs<Cell> {
    @Override
    public CostUnit unit() {
      return positions.unit();
    }

    @Override
    public OptionalLong unitsOf(Cell cell) {
      return floor.contains(cell)
          ? positions.unitsOf((long) floor.index(cell))
          : OptionalLong.empty();
    }

    @Override
    public void forEach(ObjLongConsumer<Cell> action) {
      positions.forEach((position, units) -> action.accept(floor.cell(position.intValue()), units));
    }
  }
}
