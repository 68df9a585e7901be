package dev.breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.cli.plugin.Discovery;
import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Progress;
import dev.breadth.engine.Services;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Request;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Pair;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A jar keeps working when a later release has built-in things with the jar's names. */
final class LaterNamesTest {
  private static final Option<Integer> TOP = digit("--top");
  private static final Option<Integer> SHIFT = digit("--shift");
  private static final Option<Integer> SWAP = digit("--swap");
  private static final Option<Integer> SCALE = digit("--scale");

  @TempDir Path folder;

  private static Option<Integer> digit(String name) {
    return Option.single(name, "DIGIT", "Built in.", Parsers.integer(0, 9)).orElse(0);
  }

  /** Has one pair, made of its options. It is as sure as can be of {@code .arrows} files. */
  private record LaterFormat(String name) implements InputFormat<Pairs> {
    @Override
    public String summary() {
      return "";
    }

    @Override
    public Class<Pairs> model() {
      return Pairs.class;
    }

    @Override
    public List<Option<?>> options() {
      return List.of(TOP, SHIFT, SWAP);
    }

    @Override
    public Match match(Source source) {
      return List.of("arrows", "later").contains(source.extension()) ? Match.BY_BANNER : Match.NO;
    }

    @Override
    public Pairs read(Source source, Options options) {
      String from = options.get(TOP) + "" + options.get(SHIFT) + options.get(SWAP);
      return Pairs.from(Series.of(List.of(new Pair(source.name(), 1, List.of(from, "later")))));
    }
  }

  /** Tells its first pair and its option. */
  private record LaterSolver(String id) implements Solver {
    @Override
    public String summary() {
      return "";
    }

    @Override
    public List<Option<?>> options() {
      return List.of(SCALE);
    }

    @Override
    public List<Class<?>> reads() {
      return List.of(Pairs.class);
    }

    @Override
    public Cases cases(Request request) {
      try (Pairs pairs = request.read(Pairs.class)) {
        Pair pair = pairs.next().orElseThrow();
        String seen = pair.from() + " " + pair.to() + " " + request.get(SCALE);
        return Cases.one(_ -> Answer.facts(Field.of("seen", seen)));
      }
    }
  }

  private static final class LaterRelease implements Services {
    private final Catalog today = Discovery.find(List.of());
    private final List<Object> added =
        List.of(new LaterFormat("arrows"), new LaterSolver("echo"), new LaterSolver("stairs"));

    @Override
    public <T> List<T> of(Class<T> type) {
      List<T> services = new ArrayList<>(today.services().of(type));
      added.stream().filter(type::isInstance).map(type::cast).forEach(services::add);
      return services;
    }
  }

  /** Standard output and standard error, together. */
  private String run(Jar jar, String line) throws IOException {
    Breadth.in(folder)
        .withFile("a.arrows", "5>17\n")
        .withFile("a.txt", "5>17\n")
        .withFile("a.later", "");
    Catalog catalog =
        Discovery.find(
            new LaterRelease(),
            List.of(jar.writeTo(folder.resolve("a.jar"))),
            Duration.ofMinutes(1));
    assertThat(catalog.services().rejections()).isEmpty();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), out, new PrintStream(out, true, UTF_8), folder);
    SolveCommand solve = new SolveCommand(terminal, catalog, new Progress(), new Cancellation());
    new CommandLine(terminal, catalog, solve, Map.of()).run(new Line("test", 1, line).words());
    return out.toString(UTF_8);
  }

  @Test
  void aSolverKeepsItsId() throws IOException {
    assertThat(run(Jar.ofSolvers("Stairs"), "stairs --top 7")).isEqualTo("4\n");
  }

  @Test
  void aSolverKeepsItsOptionsAndOursTakeTheirDefaults() throws IOException {
    Jar jar = Jar.ofSolvers("Older");

    assertThat(
            run(
                jar,
                "older info a.later --top 700 --shift 1 --exact-names maybe --output-format csv"))
        .isEqualTo("field,value\ninfo,'=010 700 maybe\n");
    assertThat(run(jar, "older --help"))
        .containsOnlyOnce("--top")
        .containsOnlyOnce("--exact-names")
        .contains("--exact-names WORD");
    assertThat(run(jar, "echo a.later --top 7")).isEqualTo("breadth: seen: 700 later 0\n");
  }

  @Test
  void aSolverKeepsItsOptionsInABatchAndItsOwnNotes() throws IOException {
    Jar.ofSolvers("Older").writeTo(folder.resolve("a.jar"));
    Breadth breadth = Breadth.in(folder).withFile("a.csv", "start,goal\n1,2\n");

    assertThat(
            breadth
                .withInput("older notes a.csv --exact-names no")
                .run("batch --plugins a.jar")
                .out())
        .isEqualTo("{\"line\":1,\"status\":\"solved\",\"notes\":\"=1 4 no\"}\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"info", "table", "centrality", "hops", "cycle", "sort", "subgraph"})
  void aSolverKeepsItsQuestions(String question) throws IOException {
    assertThat(run(Jar.ofSolvers("Older"), "older " + question + " a.later --output-format csv"))
        .isEqualTo("field,value\n" + question + ",'=000 4 unset\n");
  }

  @Test
  void aFormatKeepsItsNameAndItsFiles() throws IOException {
    Jar jar = Jar.ofFormats("Arrows");

    assertThat(run(jar, "line a.txt --input-format arrows")).isEqualTo("4\n");
    assertThat(run(jar, "line a.arrows")).isEqualTo("4\n");
    assertThat(run(jar, "echo a.later")).isEqualTo("breadth: seen: 000 later 0\n");
  }

  @Test
  void aFormatGetsThePackedFilesThatItClaimsAsTheyStand() throws IOException {
    Breadth.in(folder).withFile("a.zip", "5>17\n").withFile("a.xz", "5>17\n");
    assertThat(run(Jar.ofFormats("Zipped"), "line a.zip")).isEqualTo("4\n");
    assertThat(run(Jar.ofFormats("Zipped"), "line a.xz --input-format arrows")).isEqualTo("4\n");
  }

  @Test
  void aFormatKeepsItsOptions() throws IOException {
    assertThat(
            run(
                Jar.ofFormats("Older"),
                "echo a.arrows --shift far --swap --scale huge --exact-names"))
        .isEqualTo("breadth: seen: far,true huge,true 0\n");
  }

  @Test
  void ourFormatSharesAnOptionOfTheSameFormAndRefusesAnother() throws IOException {
    Jar jar = Jar.ofFormats("Older");

    assertThat(run(jar, "echo a.later --shift 3")).isEqualTo("breadth: seen: 030 later 0\n");
    assertThat(run(jar, "echo a.later --shift far")).contains("--shift 'far'");
    assertThat(run(jar, "echo a.later --swap")).contains("--swap is an option of the format");
  }

  @Test
  void aFormatStillSharesAReservedOption() throws IOException {
    Breadth.in(folder).withFile("g.ring", "").withFile("g.txt", "a b\n");
    Jar jar = Jar.ofFormats("Directed");

    assertThat(run(jar, "graph g.ring --directed --from a --to b")).contains("directed: true");
    assertThat(run(jar, "graph g.txt --directed --from b --to a")).isEqualTo("-1\n");
  }

  /** An option that gives way is known by its identity. */
  @Test
  void builtInOptionsAreConstants() {
    Catalog catalog = Discovery.find(List.of());

    catalog.solvers().forEach(solver -> assertThat(solver.options()).isEqualTo(solver.options()));
    catalog.formats().forEach(format -> assertThat(format.options()).isEqualTo(format.options()));
  }
}
