package dev.breadth.file.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Source;
import java.io.IOException;

/** Kinds of file that people bring and no built-in format reads. Some would pass for plain text. */
final class ForeignFiles {
  private static final String EXPORT_GRAPH = "export the graph as GraphML or as a CSV of edges";

  private ForeignFiles() {}

  /** Throws {@link BadInputException} if the source's name shows it to be one of them. */
  static void refuse(Source source) throws IOException {
    String remedy =
        switch (source.extension()) {
          case "xlsx", "xlsm", "xls", "ods", "numbers" -> "save the sheet as CSV";
          case "gexf", "sif", "lgl", "xgmml", "gdf", "gephi" -> EXPORT_GRAPH;
          case "net", "paj" -> source.firstLine().startsWith("*") ? EXPORT_GRAPH : "";
          case "ppm", "pbm", "webp", "avif", "heic", "svg", "pdf" -> "save the picture as PNG";
          case "zip", "bz2", "xz", "zst", "7z", "tar", "tgz" -> "unpack it first";
          default -> "";
        };
    if (!remedy.isEmpty()) {
      throw new BadInputException(
          source.name() + ": ." + source.extension() + " files are not read; " + remedy);
    }
  }
}
