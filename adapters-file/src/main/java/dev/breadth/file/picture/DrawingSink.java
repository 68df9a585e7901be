package dev.breadth.file.picture;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.picture.Picture;
import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import dev.breadth.file.picture.layout.Medium;
import dev.breadth.file.picture.scene.Scene;
import dev.breadth.spi.CommonOptions;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Draws the picture of each result on its way to another sink, and says where it went. */
public record DrawingSink(ResultSink next, Consumer<Result> drawAndPassOn) implements ResultSink {
  /** The value of {@code --draw} that stands for the terminal. */
  public static final String TERMINAL = "-";

  private static final String TOO_MANY =
      "only the first "
          + CommonOptions.MOST_PICTURES
          + " cases are drawn; ask for a later one by itself";

  /** Prints each picture after its result. */
  public static ResultSink inTerminal(
      ResultSink next, Consumer<String> screen, boolean hasColor, Consumer<String> messages) {
    return afterResult(
        next,
        messages,
        (result, picture) -> {
          Scene scene = Medium.terminal(hasColor).layOut(picture, result.answer().finding());
          screen.accept(CharacterSurface.draw(scene, hasColor));
        });
  }

  /** Tells the name of each file that the user did not name. */
  public static ResultSink inFiles(ResultSink next, PictureFiles files, Consumer<String> messages) {
    return afterResult(
        next,
        messages,
        (result, picture) -> {
          String file =
              files.write(number(result), picture, result.answer().finding(), files.onDisk());
          if (number(result) > 1) {
            messages.accept("case " + number(result) + ": drawn in " + file);
          }
        });
  }

  private static ResultSink afterResult(
      ResultSink next, Consumer<String> messages, BiConsumer<Result, Picture> draw) {
    return new DrawingSink(
        next,
        result -> {
          next.accept(result);
          next.flush();
          result.answer().picture().ifPresent(picture -> draw.accept(result, picture));
          if (number(result) == CommonOptions.MOST_PICTURES + 1) {
            messages.accept(TOO_MANY);
          }
        });
  }

  /** Adds to each result the name of its file, or why it has none. */
  public static ResultSink inBatch(ResultSink next, PictureFiles files, PictureFiles.Store store) {
    return new DrawingSink(
        next,
        result -> {
          Answer answer = result.answer();
          if (answer.picture().isPresent()) {
            String file =
                files.write(number(result), answer.picture().get(), answer.finding(), store);
            answer = answer.with(Field.of("picture", file));
          }
          if (number(result) > CommonOptions.MOST_PICTURES) {
            answer = answer.with(Field.of("notDrawn", TOO_MANY));
          }
          next.accept(result.with(answer));
        });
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
    drawAndPassOn.accept(result);
  }

  @Override
  public void flush() {
    next.flush();
  }
}
