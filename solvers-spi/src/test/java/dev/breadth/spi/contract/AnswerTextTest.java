package dev.breadth.spi.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.Finding;
import java.util.List;
import org.junit.jupiter.api.Test;

final class AnswerTextTest {
  private static List<String> textOfTable(long cell) {
    List<Column> columns = List.of(new Column("n", Column.Type.WHOLE));
    return AnswerText.whole(
        Answer.of(new Finding.Table(columns, out -> out.whole(cell).endRow(), _ -> {})));
  }

  @Test
  void tablesAreComparedByTheirCells() {
    assertThat(textOfTable(1)).isEqualTo(textOfTable(1)).isNotEqualTo(textOfTable(2));
  }
}
