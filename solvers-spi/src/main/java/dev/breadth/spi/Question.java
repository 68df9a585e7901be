package dev.breadth.spi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a solver can be asked.
 *
 * @param name the word on the command line
 * @param needsTarget whether it is about routes to a target
 */
public record Question(String name, String summary, boolean needsTarget) {
  public static final Question STEPS =
      new Question("steps", "The fewest moves to the nearest target.", true);
  public static final Question PATH = new Question("path", "That, with the route.", true);
  public static final Question ORDER =
      new Question("order", "The states in the order visited.", false);
  public static final Question LAYERS =
      new Question("layers", "How many states lie at each depth.", false);
  public static final Question DISTANCES =
      new Question("distances", "The depth of every reachable state.", false);
  public static final Question COUNT =
      new Question("count", "How many shortest routes there are.", true);
  public static final Question PATHS =
      new Question("paths", "The first shortest routes, in tie order.", true);

  /**
   * The seven questions that any rules answer. The list never grows, since solvers that list it may
   * have a question of their own under any other name.
   */
  public static final List<Question> COMMON =
      List.of(STEPS, PATH, ORDER, LAYERS, DISTANCES, COUNT, PATHS);

  /** The common questions, then a solver's own. */
  public static List<Question> commonAnd(Question... own) {
    List<Question> all = new ArrayList<>(COMMON);
    all.addAll(List.of(own));
    return List.copyOf(all);
  }

  // By name alone, and written out: a record's generated methods cost start-up time to link.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Question that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
