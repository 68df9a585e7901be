package dev.breadth.file.picture;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import dev.breadth.file.picture.layout.Medium;
import dev.breadth.spi.CommonOptions;
import java.util.Optional;
import java.util.function.Consumer;

/** Draws the picture of each result on its way to another sink, and says where it went. */
public final class Gallery implements ResultSink {
  /** The value of {@code --draw} that stands for the terminal. */
  public static final String TERMINAL = "-";

  private static final String TOO_MANY =
      "only the first "
          + CommonOptions.MOST_PICTURES
          + " cases are drawn; ask for a later one by itself";

  private final ResultSink next;
  private final Consumer<Result> show;

  private Gallery(ResultSink next, Consumer<Result> show) {
    this.next = next;
    this.show = show;
  }

  /** Prints each picture after its result. */
  public static ResultSink inTerminal(
      ResultSink next, Consumer<String> screen, boolean hasColor, Consumer<String> messages) {
    return new Gallery(
        next,
        result -> {
          next.accept(result);
          next.flush();
          result
              .answer()
              .picture()
              .ifPresent(
                  picture ->
                      screen.accept(
                          CharacterSurface.draw(
                              Medium.terminal(hasColor).layOut(picture, result.answer().finding()),
                              hasColor)));
          tellIfTooMany(result, messages);
        });
  }

  /** Tells the name of each file that the user did not name. */
  public static ResultSink inFiles(ResultSink next, PictureFiles files, Consumer<String> messages) {
    return new Gallery(
        next,
        result -> {
          next.accept(result);
          next.flush();
          write(files, result, files.onDisk())
              .filter(file -> number(result) > 1)
              .ifPresent(file -> messages.accept("case " + number(result) + ": drawn in " + file));
          tellIfTooMany(result, messages);
        });
  }

  /** Adds to each result the name of its file, or why it has none. */
  public static ResultSink inBatch(ResultSink next, PictureFiles files, PictureFiles.Store store) {
    return new Gallery(
        next,
        result -> {
          Answer answer =
              write(files, result, store)
                  .map(file -> result.answer().with(Field.of("picture", file)))
                  .orElse(result.answer());
          if (number(result) > CommonOptions.MOST_PICTURES) {
            answer = answer.with(Field.of("notDrawn", TOO_MANY));
          }
          next.accept(result.with(answer));
        });
  }

  private static Optional<String> write(
      PictureFiles files, Result result, PictureFiles.Store store) {
    return result
        .answer()
        .picture()
        .map(picture -> files.write(number(result), picture, result.answer().finding(), store));
  }

  private static void tellIfTooMany(Result result, Consumer<String> messages) {
    if (number(result) == CommonOptions.MOST_PICTURES + 1) {
      messages.accept(TOO_MANY);
    }
  }

  private static long number(Result result) {
    return result.number().orElse(1);
  }

  @Override
  public void begin(Heading heading) {
    next.begin(heading);
  }

  @Override
  public void accept(Result result) {
    show.accept(result);
  }

  @Override
  public void flush() {
    next.flush();
  }
}
