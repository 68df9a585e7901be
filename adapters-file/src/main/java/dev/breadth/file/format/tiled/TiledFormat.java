package dev.breadth.file.format.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.grid.Grid;
import dev.breadth.file.input.DeclaredFormat;
import dev.breadth.file.input.TextBytes;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BoundedInputStream;

/** One tile layer of a map from the Tiled editor, in its XML or its JSON format. */
public final class TiledFormat extends DeclaredFormat<Grid> {
  private static final int MOST_BYTES = 256 << 20;
  private static final String JSON_KEY = "\"(compressionlevel|layers|orientation)\"\\s*:";

  private static final Option<Optional<String>> LAYER =
      Option.single(
              "--layer",
              "NAME",
              "The tile layer of a Tiled map, if it has several.",
              Parsers.text())
          .optional();

  public TiledFormat() {
    super(
        "tiled",
        Grid.class,
        "A Tiled .tmx, .tmj or .json: symbols are tile ids, and 0 is empty.",
        LAYER);
  }

  @Override
  public Match match(Source source) throws IOException {
    if (List.of("tmx", "tmj", "tsx", "tsj").contains(source.extension())) {
      return Match.BY_FILE_NAME;
    }
    // Rows of symbols may begin with < or { too, so the first line alone does not decide.
    String first = source.firstLine();
    boolean isXml =
        (first.startsWith("<?xml ") || first.startsWith("<map "))
            && source.head().contains("<map ");
    boolean isJson =
        first.startsWith("{") && Pattern.compile(JSON_KEY).matcher(source.head()).find();
    return isXml || isJson ? Match.BY_BANNER : Match.NO;
  }

  @Override
  public Grid read(Source source, Options options) throws IOException {
    if (source.plainFile().isPresent() && Files.size(source.plainFile().get()) > MOST_BYTES) {
      throw tooLarge(); // The parser might fill the heap before it came to the limit.
    }
    boolean isJson = source.firstLine().startsWith("{") || source.extension().endsWith("j");
    InputStream bounded =
        BoundedInputStream.builder()
            .setInputStream(TextBytes.of(source))
            .setMaxCount(MOST_BYTES)
            .setOnMaxCount((_, _) -> {
              throw tooLarge();
            })
            .get();
    Element map =
        isJson
            ? TmjReader.read(source.name(), new InputStreamReader(bounded, UTF_8.newDecoder()))
            : TmxReader.read(source, bounded);
    return TiledMap.toGrid(map, options.get(LAYER), source);
  }

  private static IOException tooLarge() {
    return new IOException(
        "it is past the limit of "
            + (MOST_BYTES >> 20)
            + " MB for a Tiled map; save its layers compressed");
  }
}
