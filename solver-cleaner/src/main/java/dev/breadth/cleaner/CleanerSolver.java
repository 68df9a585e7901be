package dev.breadth.cleaner;

import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.grid.Grid;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.Solver;
import dev.breadth.spi.grid.GridOptions;
import dev.breadth.spi.input.Rooms;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.time.Duration;
import java.util.List;

/** {@code breadth cleaner}. */
public final class CleanerSolver implements Solver {
  private static final int DEFAULT_TIMEOUT_SECONDS = 60;

  @Override
  public String id() {
    return "cleaner";
  }

  @Override
  public String summary() {
    return "The shortest walk that visits every stop on a grid.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "breadth cleaner examples/rooms.txt",
        "breadth cleaner path examples/office.txt --end start",
        "breadth cleaner count examples/office.txt --visit 0,8 --visit 4,0",
        "breadth cleaner path examples/warehouse.txt --one-way --beside --visit-file examples/picks.txt --end start");
  }

  @Override
  public List<Option<?>> options() {
    return CleanerOptions.all();
  }

  @Override
  public List<Question> questions() {
    return List.of(
        new Question("steps", "The fewest moves, or the least cost, to visit every stop.", true),
        new Question("path", "That, with the walk and the order of its visits.", true),
        new Question("count", "How many shortest walks there are, for up to 20 stops.", true));
  }

  @Override
  public List<Class<?>> reads() {
    return List.of(Rooms.class, Grid.class);
  }

  @Override
  public List<String> stateColumns(Options options) {
    return GridOptions.stateColumns(options);
  }

  @Override
  public Limits limits(Limits asked) {
    return asked.timeout().isPresent()
        ? asked
        : asked.withTimeout(Duration.ofSeconds(DEFAULT_TIMEOUT_SECONDS));
  }

  @Override
  public Cases cases(Request request) {
    ChoreSettings settings = new ChoreSettings(request);
    if (request.bestModel(reads()) == Rooms.class) {
      return Cases.each(
              request.read(Rooms.class),
              (room, budget) ->
                  new CleanerAnswers(request, settings, room.grid(), settings.choreIn(room))
                      .answer(budget))
          .withCosts(settings.hasCosts());
    }
    Grid grid = request.read(Grid.class);
    Chore chore = settings.choreOn(grid, request.fileName());
    CleanerAnswers answers = new CleanerAnswers(request, settings, grid, chore);
    return Cases.one(answers::answer).withCosts(settings.hasCosts());
  }
}
