package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.WorldFrame;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** The YAML half of a ROS map. */
record RosDescription(String image, WorldFrame frame, Occupancy occupancy) {
  /** A real one has seven short lines. The bound also keeps nesting within the stack. */
  private static final int MOST_CHARACTERS = 1 << 16;

  static RosDescription read(Source source) throws IOException {
    Keys keys = new Keys(source.name(), parse(source));
    if (!(keys.get("origin") instanceof List<?> origin) || origin.size() != 3) {
      throw keys.wrong("origin", "[x, y, yaw]");
    }
    double resolution = keys.number("resolution");
    if (resolution <= 0) {
      throw keys.wrong("resolution", "above 0");
    }
    String mode = keys.values().containsKey("mode") ? keys.text("mode") : "trinary";
    if (!List.of("trinary", "scale", "raw").contains(mode)) {
      throw keys.wrong("mode", "trinary, scale or raw");
    }
    return new RosDescription(
        keys.get("image").toString(),
        new WorldFrame(
            resolution,
            keys.number("origin", origin.get(0)),
            keys.number("origin", origin.get(1)),
            keys.number("origin", origin.get(2))),
        new Occupancy(
            mode.equals("raw"),
            keys.flag("negate"),
            (float) keys.number("free_thresh"),
            (float) keys.number("occupied_thresh")));
  }

  private static Map<?, ?> parse(Source source) throws IOException {
    CharBuffer buffer = CharBuffer.allocate(MOST_CHARACTERS + 1);
    Reader in = source.text();
    while (buffer.hasRemaining() && in.read(buffer) >= 0) {}
    // YAML allows a tab after a colon, but the library does not. Web pages add no-break spaces.
    String text = buffer.flip().toString().replace('\t', ' ').replace(":\u00a0", ": ");
    try {
      if (text.length() <= MOST_CHARACTERS
          && new Load(LoadSettings.builder().setMaxAliasesForCollections(0).build())
                  .loadFromString(text)
              instanceof Map<?, ?> values) {
        return values;
      }
    } catch (MarkedYamlEngineException wrong) {
      long line = wrong.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1);
      throw BadInputException.at(
          source.name(), line, "this is not valid YAML: " + wrong.getProblem());
    } catch (YamlEngineException | StackOverflowError wrong) {
      // The message below covers it.
    }
    throw new BadInputException(
        source.name()
            + ": this is no ROS map; expected a short YAML file with image, resolution, origin, negate, free_thresh and occupied_thresh");
  }

  private record Keys(String file, Map<?, ?> values) {
    Object get(String key) {
      Object value = values.get(key);
      if (value == null) {
        throw new BadInputException(file + ": a ROS map needs '" + key + "'; add it");
      }
      return value;
    }

    String text(String key) {
      return get(key).toString().toLowerCase(Locale.ROOT);
    }

    double number(String key) {
      return number(key, get(key));
    }

    double number(String key, @Nullable Object value) {
      try {
        double number = Double.parseDouble(String.valueOf(value));
        if (Double.isFinite(number)) {
          return number;
        }
      } catch (NumberFormatException notNumber) {
        // The message below covers it.
      }
      throw wrong(key, "made of numbers, with a point for decimals");
    }

    boolean flag(String key) {
      return switch (text(key)) {
        case "true", "yes", "on" -> true;
        case "false", "no", "off" -> false;
        default -> number(key) != 0;
      };
    }

    BadInputException wrong(String key, String expected) {
      return new BadInputException(
          file
              + ": '"
              + key
              + "' must be "
              + expected
              + ", not "
              + BadInputException.quote(get(key).toString()));
    }
  }
}
