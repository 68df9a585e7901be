package dev.breadth.file.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.util.Optional;

/** Recognizes common kinds of file that no built-in format reads, to refuse them with a remedy. */
final class ForeignFiles {
  private static final String EXPORT_GRAPH = "export the graph as GraphML or as a CSV of edges";
  private static final String EXPORT_TABLE = "save the table as CSV";
  private static final String UNPACK = "unpack it first";

  /** A tar archive has its mark at this position, after the name of its first file. */
  private static final int TAR_MARK_AT = 257;

  private ForeignFiles() {}

  /** Throws {@link BadInputException} if the source's name shows it to be one of them. */
  static void refuseByName(Source source) throws IOException {
    String remedy =
        switch (source.extension()) {
          case "xlsx", "xlsm", "xls", "ods", "numbers" -> "save the sheet as CSV";
          case "parquet",
              "pq",
              "feather",
              "arrow",
              "orc",
              "avro",
              "pkl",
              "pickle",
              "rds",
              "rdata",
              "npy",
              "npz",
              "mat",
              "h5",
              "sqlite",
              "duckdb" ->
              EXPORT_TABLE;
          case "gexf", "sif", "lgl", "xgmml", "gdf", "gephi", "gpickle" -> EXPORT_GRAPH;
          case "net", "paj" -> source.firstLine().startsWith("*") ? EXPORT_GRAPH : "";
          case "ppm", "pbm", "webp", "avif", "heic", "svg", "pdf" -> "save the picture as PNG";
          case "zip", "bz2", "xz", "zst", "7z", "tar", "tgz", "lz4", "rar" -> UNPACK;
          default -> "";
        };
    if (!remedy.isEmpty()) {
      throw new BadInputException(
          source.name() + ": ." + source.extension() + " files are not read; " + remedy);
    }
  }

  /**
   * Why a file was refused, if it is a known kind of binary file.
   *
   * @param start its first bytes, one to a character
   */
  static Optional<String> causeOfRefusal(String start) {
    if (start.startsWith("\037\213")) {
      return Optional.of("this is gzip data; unpack it, or give its name the ending .gz");
    }
    if (start.startsWith("PAR1\025")) {
      return Optional.of("this is a Parquet file, which is not read; " + EXPORT_TABLE);
    }
    if (start.startsWith("PK\003\004")) {
      return Optional.of(
          "this is a zip archive or a workbook; unpack it, or save the sheet as CSV");
    }
    boolean isArchive =
        start.startsWith("ustar", TAR_MARK_AT) && start.charAt(TAR_MARK_AT - 1) == 0;
    boolean isPacked =
        start.startsWith("1AY&SY", 4)
            || start.startsWith("\3757zXZ")
            || start.startsWith("(\265/\375");
    return isArchive || isPacked
        ? Optional.of("this is an archive or a packed file; " + UNPACK)
        : Optional.empty();
  }
}
