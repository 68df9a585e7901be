package dev.breadth.file.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Finding.Table;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Route;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Command;
import dev.breadth.engine.Progress;
import dev.breadth.engine.ResultSink;
import dev.breadth.engine.Runner;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.option.Options;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A question that no writer knows reaches every output, and an output gets every question. */
final class TableOutputTest {
  private static final Question OWN = new Question("own", "", false);
  private static final List<Column> COSTS =
      List.of(new Column("state", Column.Type.STATE), new Column("cost", Column.Type.DECIMAL));
  private static final BigDecimal HALF = new BigDecimal("0.5");
  private static final Answer NO_ROUTE = Answer.noRoute(NoRoute.UNREACHABLE);

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  private record MapSolver(String id, String summary, Cases cases) implements Solver {
    @Override
    public Cases cases(Request request) {
      return cases;
    }

    @Override
    public List<String> stateColumns(Options options) {
      return List.of("row", "column");
    }

    @Override
    public Ends endsOf(Options options) {
      return new Ends("here", "there");
    }
  }

  private static void run(Question question, Cases cases, ResultSink sink) {
    Command command =
        new Command(new MapSolver("map", "", cases), question, Optional.empty(), Options.NONE);
    new Runner(new Cancellation(), new Progress()).run(command, null, sink);
    sink.finish();
  }

  private String written(OutputFormat format, Question question, Cases cases) {
    bytes.reset();
    run(question, cases, format.open(bytes, _ -> {}, Options.NONE));
    return bytes.toString(UTF_8);
  }

  private static Cases one(Finding finding) {
    return Cases.one(_ -> Answer.of(finding));
  }

  private static Cases series(Answer... answers) {
    return Cases.each(Series.of(List.of(answers)), (answer, _) -> answer);
  }

  private static Table costs() {
    return new Table(
        COSTS,
        out -> out.text("1,2").decimal(HALF).endRow(),
        out -> out.name("costs").group(() -> out.name("1,2").decimal(HALF)));
  }

  @Test
  void aTableOfDecimalsReachesEveryFormat() {
    assertThat(written(OutputFormat.TEXT, OWN, one(costs()))).isEqualTo("1,2\t0.5\n");
    assertThat(written(OutputFormat.CSV, OWN, one(costs())))
        .isEqualTo("row,column,cost\n1,2,0.5\n");
    assertThat(written(OutputFormat.JSON, OWN, one(costs())))
        .isEqualTo("{\"status\":\"solved\",\"costs\":{\"1,2\":0.5}}\n");
  }

  @Test
  void statedColumnsHeadASeriesThatBeginsWithNoRoute() {
    List<Column> columns = List.of(new Column("steps", Column.Type.WHOLE), COSTS.get(1));
    Answer found =
        Answer.of(
            new Table(columns, out -> out.whole(3).decimal(HALF).endRow(), _ -> {})
                .withText(out -> out.decimal(HALF).endRow()));

    assertThat(
            written(OutputFormat.CSV, Question.STEPS, series(NO_ROUTE, found).withColumns(columns)))
        .isEqualTo(
            "case,from,to,status,steps,cost\n1,here,there,no-route,,\n2,here,there,solved,3,0.5\n");
    assertThat(
            written(
                OutputFormat.TEXT, Question.STEPS, series(NO_ROUTE, found).withColumns(columns)))
        .isEqualTo("-1\n0.5\n");
  }

  @Test
  void aTableThatDoesNotFitTheHeaderOfItsSeriesIsAFault() {
    assertThat(written(OutputFormat.CSV, OWN, series(Answer.of(costs()))))
        .isEqualTo("case,from,to,status,field,value\n1,here,there,fault,,\n");
  }

  @ParameterizedTest
  @EnumSource(names = {"TEXT", "JSON", "CSV", "TSV"})
  void rowsAreComputedOnceAndWrittenAsTheyCome(OutputFormat format) {
    List<Integer> writtenBeforeLastRow = new ArrayList<>();
    Consumer<IntConsumer> compute =
        row -> {
          IntStream.range(0, 100_000).forEach(row);
          writtenBeforeLastRow.add(bytes.size());
        };
    Table table =
        new Table(
            List.of(new Column("steps", Column.Type.WHOLE)),
            out -> compute.accept(steps -> out.whole(steps).endRow()),
            out ->
                out.name("table")
                    .list(() -> compute.accept(steps -> out.list(() -> out.whole(steps)))));

    String all = written(format, OWN, one(table));

    assertThat(all).contains("99999");
    assertThat(writtenBeforeLastRow).singleElement().matches(size -> size > all.length() * 0.9);
  }

  @Test
  void aFormatWithTypesAndAFooterGetsTheCommonQuestionsAsTypedCells() {
    List<Object> file = new ArrayList<>();
    TableWriter typed =
        new TableWriter() {
          private final Object[] row = new Object[4];

          @Override
          public void begin(List<Column> columns) {
            file.add(columns.stream().map(column -> column.name() + " " + column.type()).toList());
          }

          @Override
          public void set(int column, String text) {
            row[column] = text;
          }

          @Override
          public void set(int column, long number) {
            row[column] = number;
          }

          @Override
          public void set(int column, BigDecimal number) {
            row[column] = number;
          }

          @Override
          public void writeRow(int cells) {
            file.add(List.of(Arrays.copyOf(row, cells)));
          }

          @Override
          public void flush() {}

          @Override
          public void finish() {
            file.add("footer");
          }
        };
    Route<String> route = new Route<>(List.of("0,0", "0,1"), List.of("right"));

    run(Question.PATH, one(new Finding.Path(1, route, true)), new TableLayout(typed, _ -> {}));

    assertThat(file)
        .containsExactly(
            List.of("step WHOLE", "row TEXT", "column TEXT", "move TEXT"),
            List.of(0L, "0", "0"),
            List.of(1L, "0", "1", "right"),
            "footer");
  }

  @Test
  void textSpellsOutControlsInNamesOfAnyLength() {
    String longName = "x".repeat(100_000);
    List<String> names = List.of("a\u007f", longName, "\u00e9\t", longName + "\n", "~ ");

    assertThat(written(OutputFormat.TEXT, Question.ORDER, one(new Finding.Order(names))))
        .isEqualTo("a\\u007F " + longName + " \u00e9\\u0009 " + longName + "\\u000A ~ \n");
  }
}
