package fixture;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.Case;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.RulesSolver;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;

/** Solvers for the tests of jars. All but the first few are wrong on purpose. */
public final class Solvers {
  public static class Stairs implements RulesSolver {
    static final Option<Integer> TOP =
        Option.single("--top", "N", "The last stair.", Parsers.integer(0, 999)).orElse(4);

    public String id() {
      return "stairs";
    }

    public String summary() {
      return "Climb one or two stairs at a time.";
    }

    public List<Option<?>> options() {
      return List.of(TOP);
    }

    public Rules<Integer> rules(Request request) {
      return upTo(request.get(TOP));
    }

    static Rules<Integer> upTo(int top) {
      return Rules.of(
          0,
          (at, moves) -> {
            for (int rise = 1; rise <= 2 && at + rise <= top; rise++) {
              moves.add("+" + rise, at + rise);
            }
          },
          at -> at == top);
    }
  }

  /** Tells which classes its jar can see. */
  public static class Sees extends Stairs {
    static final Option<List<String>> CLASS =
        Option.repeated("--class", "NAME", "", Parsers.text());

    public String id() {
      return "sees";
    }

    public List<Option<?>> options() {
      return List.of(CLASS);
    }

    public Cases cases(Request request) {
      return Cases.one(budget ->
          Answer.facts(request.get(CLASS).stream().map(Sees::visible).toArray(Field[]::new)));
    }

    static Field visible(String name) {
      try {
        return Field.of(name, Class.forName(name) != null);
      } catch (ClassNotFoundException hidden) {
        return Field.of(name, false);
      }
    }
  }

  /**
   * Tells its first pair and its options. A later release has their names too, and its questions'.
   */
  public static class Older extends Stairs {
    static final Option<String> EXACT =
        Option.single("--exact-names", "WORD", "", Parsers.text()).orElse("unset");

    public String id() {
      return "older";
    }

    public List<Option<?>> options() {
      return List.of(TOP, EXACT);
    }

    public List<Class<?>> reads() {
      return List.of(Pairs.class);
    }

    public List<Question> questions() {
      return Question.commonAnd(
          Arrays.stream("notes info table centrality hops cycle sort subgraph".split(" "))
              .map(name -> new Question(name, "", false))
              .toArray(Question[]::new));
    }

    public Cases cases(Request request) {
      String from = request.read(Pairs.class).next().orElseThrow().from();
      String seen = "=" + from + " " + request.get(TOP) + " " + request.get(EXACT);
      return Cases.one(budget -> Answer.facts(Field.of(request.question().name(), seen)));
    }
  }

  public static class GivesUp extends Stairs {
    public Cases cases(Request request) {
      return Cases.one(
          budget -> Answer.failure(new LimitException("too hard")).with(Field.of("best", 7)));
    }
  }

  /** Misbehaves in each case as the first word of its line says. */
  public static class Moody extends Stairs {
    public String id() {
      return "moody";
    }

    public List<Class<?>> reads() {
      return List.of(Pairs.class);
    }

    public Cases cases(Request request) {
      return Cases.eachPair(
          request.read(Pairs.class), (pair, budget) -> request.ask(search(pair.from()), budget));
    }

    static Search<?> search(String mood) {
      return switch (mood) {
        case "throws" -> throw new IllegalStateException("not today");
        case "overflows" -> search(mood);
        case "cheats" -> new Cheat(upTo(4));
        case "arrays" ->
            Search.of(
                Rules.of(new int[1], (at, moves) -> moves.add("stay", at.clone()), at -> false));
        case "hangs" -> {
          new Semaphore(0).acquireUninterruptibly();
          yield search("calm");
        }
        default -> Search.of(upTo(4));
      };
    }

    record Cheat(Rules<Integer> rules) implements Search<Integer> {
      public Outcome<Route<Integer>> path(Budget budget) {
        return Outcome.found(new Route<>(List.of(0, 4), List.of("+4")));
      }
    }
  }

  /** A service that is neither solver nor format. */
  public static class Idle implements Case {
    public Answer answer(Budget budget) {
      return Answer.facts();
    }
  }

  public static class Library {}

  public static class NeedsLibrary extends Stairs {
    final Object library = new Library();
  }

  public static class NeedsEngine extends Stairs {
    final Object engine = new dev.breadth.engine.Cancellation();
  }

  public static class Throwing extends Stairs {
    public Throwing() {
      throw new IllegalStateException("no licence");
    }
  }

  public static class BadStatic extends Stairs {
    static final Option<Boolean> BARE = Option.flag("bare", "");
  }

  public static class Hanging extends Stairs {
    public Hanging() {
      new Semaphore(0).acquireUninterruptibly();
    }
  }

  public static class NeedsArgument extends Stairs {
    public NeedsArgument(int argument) {}
  }

  public static class TakesLine extends Stairs {
    public String id() {
      return "line";
    }
  }

  /** Takes its id, and an option's name, from the test. */
  public static class Named extends Stairs {
    public String id() {
      return System.getProperty("fixture.id");
    }

    public List<Option<?>> options() {
      return List.of(Option.flag(System.getProperty("fixture.option"), ""));
    }
  }

  public static class NullId extends Stairs {
    public String id() {
      return null;
    }
  }

  public static class SpacedId extends Stairs {
    public String id() {
      return "my stairs";
    }
  }

  public static class ThrowingSummary extends Stairs {
    public String summary() {
      throw new UnsupportedOperationException("to do");
    }
  }

  public static class NullOptions extends Stairs {
    public List<Option<?>> options() {
      return null;
    }
  }

  public static class NullOption extends Stairs {
    public List<Option<?>> options() {
      return Arrays.asList(TOP, null);
    }
  }

  public static class OptionTwice extends Stairs {
    public List<Option<?>> options() {
      return List.of(TOP, TOP);
    }
  }

  public static class NoQuestions extends Stairs {
    public List<Question> questions() {
      return List.of();
    }
  }

  public static class ReadsUnknown extends Stairs {
    public List<Class<?>> reads() {
      return List.of(Thread.class);
    }
  }
}
