package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.GridBuilder;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.file.input.DeclaredFormat;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Room;
import dev.breadth.spi.input.Rooms;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Room after room, each {@code WIDTH HEIGHT} and its rows, until {@code 0 0} or the end. */
public final class ContestRoomsFormat extends DeclaredFormat<Rooms> {
  public ContestRoomsFormat() {
    super(
        "contest",
        Rooms.class,
        "For each room, WIDTH HEIGHT and its rows; a closing 0 0 is optional.");
  }

  @Override
  public Match match(Source source) throws IOException {
    if (header(new Line(source.name(), 1, source.firstLine())).isEmpty()) {
      return Match.NO;
    }
    // A pipe is answered room by room, so it cannot be asked for more.
    return source.plainFile().isPresent() && isOneGrid(source) ? Match.NO : Match.BY_FIRST_LINES;
  }

  /** Whether the file is a text grid that only begins as a room does. */
  private static boolean isOneGrid(Source source) throws IOException {
    List<Line> lines = new ArrayList<>();
    source
        .head()
        .lines()
        .filter(text -> !text.isBlank())
        .forEach(text -> lines.add(new Line(source.name(), 1, text)));
    Optional<SizeLine> size = lines.size() < 2 ? Optional.empty() : header(lines.get(0));
    if (size.isEmpty()) {
      return false;
    }
    RowStyle style = RowStyle.of(lines.subList(1, 2));
    if (BracketedRows.begins(lines.get(1)) || style instanceof RowStyle.Separated) {
      return true; // No contest spells its rows so.
    }
    int width = style.cells(lines.get(1)).size();
    if (width == 2 && !size.get().allowsColumns(2) && header(lines.get(1)).isPresent()) {
      return true; // Two columns of digits.
    }
    return width != size.get().second()
        && width == size.get().first()
        && lines.size() <= 1 + size.get().second();
  }

  /** The size with rows first, although the line gives the width first. */
  private static Optional<SizeLine> header(Line line) {
    List<String> words = line.words();
    return words.size() == 2 && SizeLine.isNumber(words.get(0)) && SizeLine.isNumber(words.get(1))
        ? Optional.of(
            new SizeLine(line, Long.parseLong(words.get(1)), Long.parseLong(words.get(0))))
        : Optional.empty();
  }

  @Override
  public Rooms read(Source source, Options options) {
    return new RoomReader(source.lines().keep(line -> !line.text().isBlank()));
  }

  private record RoomReader(Series<Line> lines) implements Rooms {
    @Override
    public Optional<Room> next() {
      Optional<Line> next = lines.next();
      if (next.isEmpty()) {
        return Optional.empty();
      }
      Line line = next.get();
      Optional<SizeLine> size = header(line);
      if (size.isEmpty()) {
        throw line.mistake(
            "expected a room's WIDTH HEIGHT, but found "
                + BadInputException.quote(line.text())
                + "; check the height of the room before");
      }
      if (size.get().first() == 0 && size.get().second() == 0) {
        requireEnd();
        return Optional.empty();
      }
      Grid grid =
          StatedRows.read(
              size.get(),
              lines,
              new GridBuilder(Symbol::typed),
              /* isTyped= */ true,
              " (a room's header is WIDTH HEIGHT)");
      return Optional.of(new Room(line.file(), line.number(), grid));
    }

    private void requireEnd() {
      Optional<Line> extra = lines.next();
      if (extra.isPresent()) {
        throw extra.get().mistake("there is more after the closing 0 0; remove one or the other");
      }
    }

    @Override
    public void close() {
      lines.close();
    }
  }
}
