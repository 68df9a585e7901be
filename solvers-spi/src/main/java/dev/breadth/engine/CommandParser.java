package dev.breadth.engine;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.text.CloseMatches;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.ImpliedOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.Solver;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Reads a solver's command from words, for the command line and for batch lines alike. */
public final class CommandParser {
  private final Catalog catalog;
  private final List<Option<?>> adapterOptions;
  private final Map<String, Syntax> syntaxes = new ConcurrentHashMap<>();

  /** A parser that also accepts {@code adapterOptions}, such as {@code --output}. */
  public CommandParser(Catalog catalog, List<Option<?>> adapterOptions) {
    this.catalog = catalog;
    this.adapterOptions = List.copyOf(adapterOptions);
  }

  /**
   * Throws {@link BadInputException} if the words, of which there is at least one, are no command.
   */
  public Command parse(List<String> words) {
    Solver solver = catalog.solver(words.getFirst());
    Syntax.Parsed parsed = syntaxOf(solver).parse(words.subList(1, words.size()));
    List<String> operands = parsed.operands();
    Optional<Question> named =
        operands.isEmpty() ? Optional.empty() : question(solver, operands.getFirst());
    List<String> files = operands.subList(named.isPresent() ? 1 : 0, operands.size());
    int allowedFiles = solver.reads().isEmpty() ? 0 : 1;
    Options options = parsed.options();
    if (files.size() > allowedFiles) {
      List<String> more = files.subList(allowedFiles, files.size());
      if (named.isEmpty() && isWord(files.getFirst())) {
        throw noSuchQuestion(solver, files.getFirst());
      }
      if (!solver.readsSeveralFiles() || namesOfQuestions(solver).contains(more.getFirst())) {
        throw oneTooMany(solver, more.getFirst());
      }
      options = options.with(ImpliedOptions.MORE_FILES, more);
    }
    Question question = named.orElseGet(() -> solver.questions().getFirst());
    requireQuestion(CommonOptions.TREE, Question.DISTANCES, question, parsed.options());
    requireQuestion(CommonOptions.LIMIT, Question.PATHS, question, parsed.options());
    return new Command(
        solver,
        question,
        files.isEmpty() ? Optional.empty() : Optional.of(files.getFirst()),
        options);
  }

  /** Whether a solver takes this word for a question, rather than a file. */
  public boolean isQuestion(String solver, String word) {
    return question(catalog.solver(solver), word).isPresent();
  }

  /** Call if the command's FILE does not exist: it may be a misspelled question. */
  public static void requireNoMisspelledQuestion(Command command) {
    String word = command.file().orElse("");
    if (isWord(word) && !CloseMatches.hint(word, namesOfQuestions(command.solver())).isEmpty()) {
      throw noSuchQuestion(command.solver(), word);
    }
  }

  private static boolean isWord(String operand) {
    return operand.chars().allMatch(Character::isLetter);
  }

  private static List<String> namesOfQuestions(Solver solver) {
    return solver.questions().stream().map(Question::name).toList();
  }

  private Syntax syntaxOf(Solver solver) {
    return syntaxes.computeIfAbsent(
        solver.id(), _ -> new OfferedOptions(catalog, solver, adapterOptions).syntax());
  }

  private static Optional<Question> question(Solver solver, String word) {
    for (Question question : solver.questions()) {
      if (question.name().equals(word)) {
        return Optional.of(question);
      }
    }
    for (Question declined : Question.COMMON) {
      if (declined.name().equals(word)) {
        throw noSuchQuestion(solver, word);
      }
    }
    return Optional.empty();
  }

  private static BadInputException noSuchQuestion(Solver solver, String word) {
    List<String> names = namesOfQuestions(solver);
    return new BadInputException(
        solver.id()
            + " does not answer "
            + BadInputException.quote(word)
            + " (it answers "
            + String.join(", ", names)
            + ")"
            + CloseMatches.hint(word, names));
  }

  private BadInputException oneTooMany(Solver solver, String word) {
    if (namesOfQuestions(solver).contains(word)) {
      return new BadInputException(
          "the question "
              + BadInputException.quote(word)
              + " must come first, right after "
              + solver.id());
    }
    if (solver.reads().isEmpty() && catalog.services().jarOf(solver).isPresent()) {
      return new BadInputException(
          solver.id()
              + " takes no file such as "
              + BadInputException.quote(word)
              + ", as its reads() lists nothing; if it should read one, make reads() return the model, such as"
              + " List.of(Lines.class). Or else put each value after its option, and quote one that has spaces");
    }
    return new BadInputException(
        BadInputException.quote(word)
            + " is one word too many: "
            + solver.id()
            + (solver.reads().isEmpty() ? " reads no file" : " reads one file")
            + "; put each value after its option, and quote one that has spaces");
  }

  private static void requireQuestion(
      Option<?> option, Question fitting, Question asked, Options options) {
    if (options.has(option) && !asked.equals(fitting)) {
      throw new BadInputException(
          option.name() + " goes with the question " + fitting.name() + ", not " + asked.name());
    }
  }
}
