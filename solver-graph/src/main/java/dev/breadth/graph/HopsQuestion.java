package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.CellWriter;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.picture.BarPicture;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** {@code breadth graph hops}. */
final class HopsQuestion {
  static final Question QUESTION =
      new Question("hops", "How many ordered pairs lie at each distance, and their mean.", false);
  private static final List<Column> COLUMNS =
      List.of(new Column("hops", Column.Type.WHOLE), new Column("pairs", Column.Type.WHOLE));

  private HopsQuestion() {}

  static Cases cases(Request request) {
    GraphSetup.refuseTargets(request);
    GraphSetup setup = new GraphSetup(request);
    Network network = setup.network();
    if (network.graph().hasCosts()) {
      throw new BadInputException("'hops' counts hops; leave out --cost");
    }
    int[] starts = setup.startsOrAll(network);
    return setup.one(budget ->
        GraphSetup.FROM.isGiven(request) && Arrays.stream(starts).allMatch(network.view()::avoids)
            ? Answer.noRoute(NoRoute.START_BLOCKED)
            : answer(network.pairsByHops(starts, budget)));
  }

  private static Answer answer(List<Long> pairs) {
    BigDecimal mean = mean(pairs);
    Consumer<CellWriter> rows =
        out ->
            IntStream.range(0, pairs.size())
                .forEach(at -> out.whole(at + 1L).whole(pairs.get(at)).endRow());
    return Answer.of(
            new Finding.Table(
                COLUMNS, rows, out -> out.name("pairs").list(() -> pairs.forEach(out::whole))))
        .with(new Field("mean", new Value.Decimal(mean)))
        .drawnAs(_ ->
            BarPicture.histogram(
                "Pairs by hops; the mean is " + mean.round(new MathContext(4)).toPlainString(),
                pairs));
  }

  /** 0 if there is no pair. */
  private static BigDecimal mean(List<Long> pairs) {
    BigDecimal hops = BigDecimal.ZERO;
    long count = 0;
    for (int at = 0; at < pairs.size(); at++) {
      hops = hops.add(BigDecimal.valueOf(pairs.get(at)).multiply(BigDecimal.valueOf(at + 1L)));
      count += pairs.get(at);
    }
    return hops.divide(BigDecimal.valueOf(Math.max(1, count)), Ranking.KEPT_DIGITS);
  }
}
