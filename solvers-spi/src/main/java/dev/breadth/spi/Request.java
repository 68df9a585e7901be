package dev.breadth.spi;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.picture.ChainPicture;
import dev.breadth.domain.picture.Picture;
import dev.breadth.domain.picture.Sketch;
import dev.breadth.domain.picture.Trace;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.CostedMoveException;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What the user asked of a solver.
 *
 * @param file FILE as typed; empty if it was left out
 */
public record Request(Question question, Options options, Optional<String> file, Inputs inputs) {
  public <T> T get(Option<T> option) {
    return options.get(option);
  }

  /** Reads FILE, or standard input if there is none. */
  public <M> M read(Class<M> model) {
    return inputs.read(file.orElse(Inputs.STANDARD_INPUT), model, options);
  }

  /** Reads a file that an option names. The formats' options are for FILE, and do not apply. */
  public <M> M read(String otherFile, Class<M> model) {
    return inputs.read(otherFile, model, options.only(List.of(CommonOptions.ENCODING)));
  }

  /** Which of several models FILE holds; the earlier one on a tie. */
  public Class<?> bestModel(List<Class<?>> models) {
    return inputs.bestModel(file.orElse(Inputs.STANDARD_INPUT), models, options);
  }

  /** Throws {@link BadInputException} with the reason, if one of these options was given. */
  public void refuse(List<Option<?>> unfit, String reason) {
    for (Option<?> option : unfit) {
      if (options.has(option)) {
        throw new BadInputException(reason + "; leave out " + option.name());
      }
    }
  }

  /** The file that {@code --pairs} names, if any. */
  public Optional<String> pairsFile() {
    Optional<String> pairs = get(SharedOptions.PAIRS);
    if (pairs.equals(Optional.of(Inputs.STANDARD_INPUT))
        && pairs.get().equals(file.orElse(Inputs.STANDARD_INPUT))) {
      throw new BadInputException(
          "FILE and --pairs cannot both come from standard input; give one of them as a file");
    }
    return pairs;
  }

  /** FILE as messages name it. */
  public String fileName() {
    return file.filter(name -> !name.equals(Inputs.STANDARD_INPUT)).orElse("standard input");
  }

  /**
   * Puts the request's common question to a search, and checks any route against the rules. If
   * those turn out to have costs, or the user bounds the cost, they are searched cheapest first
   * instead.
   */
  public <S> Answer ask(Search<S> search, Budget budget) {
    if (options.has(CommonOptions.MAX_COST) || search.rules().costUnit().isPresent()) {
      return askCheapest(Search.cheapest(search.rules()), budget);
    }
    try {
      Answer answer = CommonAnswers.answer(question, options, search, budget);
      return wantsPicture() ? draw(answer, search, Sketch::plainPicture) : answer;
    } catch (CostedMoveException hasCosts) {
      return askCheapest(Search.cheapest(search.rules()), budget);
    } catch (LimitException stopped) {
      throw withReach(stopped, "depth", budget);
    }
  }

  /**
   * Puts the request's common question to a search by cost, and checks any route against the rules.
   */
  public <S> Answer askCheapest(CostSearch<S> search, Budget budget) {
    try {
      Answer answer = CostAnswers.answer(question, options, search, budget);
      return wantsPicture() && question.needsTarget()
          ? answer.drawnAs(own -> plainPicture(search, own))
          : answer;
    } catch (LimitException stopped) {
      throw withReach(stopped, "cost", budget);
    }
  }

  /** A page can replay only a first-in-first-out search, so with costs it shows the route alone. */
  private static <S> Picture plainPicture(CostSearch<S> search, Budget budget) {
    Rules<S> rules = search.rules();
    return search
        .path(budget)
        .fold(
            best -> ChainPicture.of(Trace.NONE, rules, best.value()),
            _ -> new Sketch<>(Search.of(rules), Optional.empty(), budget).plainPicture());
  }

  /** Makes a search's failure say how far it got. */
  private static LimitException withReach(LimitException stopped, String measure, Budget budget) {
    if (stopped.reached().signum() == 0) {
      return stopped;
    }
    budget.proveAtLeast(stopped.reached());
    return stopped.reworded(
        "at " + measure + " " + stopped.reached().toPlainString() + ", " + stopped.getMessage());
  }

  /**
   * Throws {@link BadInputException} if the question or an option counts moves. Call it before a
   * long load, if there will be costs.
   */
  public void requireFitForCosts() {
    CostAnswers.requireFit(question, options);
  }

  /** Whether the user gave {@code --draw}. */
  public boolean wantsPicture() {
    return options.has(CommonOptions.DRAW);
  }

  /** Gives the answer a picture of this search, with the first shortest route if it found one. */
  public <S> Answer draw(Answer answer, Search<S> search, Function<Sketch<S>, Picture> describe) {
    boolean hasRoute = answer.finding() instanceof Finding.Measured;
    return answer.drawnAs(budget -> {
      Optional<Route<S>> route =
          hasRoute ? Optional.of(search.path(budget).orElseThrow()) : Optional.empty();
      return describe.apply(new Sketch<>(search, route, budget));
    });
  }
}
