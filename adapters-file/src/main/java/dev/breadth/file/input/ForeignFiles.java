package dev.breadth.file.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Source;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Recognizes common kinds of file that the formats at hand do not read, to refuse them with a
 * remedy.
 */
public final class ForeignFiles {
  private static final String EXPORT_GRAPH = "export the graph as GraphML or as a CSV of edges";
  private static final String EXPORT_TABLE = "save the table as CSV";
  private static final String UNPACK = "unpack it first";

  /** A tar archive has its mark at this position, after the name of its first file. */
  private static final int TAR_MARK_AT = 257;

  private ForeignFiles() {}

  /** Throws {@link BadInputException} if the source's name shows it to be one of them. */
  static void refuseByName(Source source) {
    String remedy =
        switch (source.extension()) {
          case "xlsx", "xlsm", "xls", "xlsb", "ods", "numbers" -> "save the sheet as CSV";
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
          case "sif", "lgl", "xgmml", "gdf", "gephi", "gpickle" -> EXPORT_GRAPH;

          case "ppm", "pbm", "webp", "avif", "heic", "svg", "pdf" -> "save the picture as PNG";
          case "gz", "zip", "bz2", "xz", "zst", "7z", "tar", "tgz", "lz4", "rar" -> UNPACK;
          default -> "";
        };
    if (!remedy.isEmpty()) {
      throw new BadInputException(
          source.name() + ": ." + source.extension() + " files are not read here; " + remedy);
    }
  }

  /**
   * Why a file was refused, if it is a known kind of binary file.
   *
   * @param start its first bytes, one to a character
   */
  static Optional<String> causeOfRefusal(String start, String extension) {

    if (start.startsWith("\320\317\021\340")) {
      return Optional.of(
          "this is an old or encrypted Office file; save the sheet as CSV, or as .xlsx with no password");
    }
    if (start.startsWith("ustar", TAR_MARK_AT) && start.charAt(TAR_MARK_AT - 1) == 0) {
      return Optional.of("this is a tar archive; " + UNPACK);
    }
    return packingOf(start)
        .filter(packing ->
            packing != Packing.ZIP || !(isOfficeFile(start) || extension.startsWith("xls")))
        .map(packing ->
            "this is %s data; unpack it, or give its name the ending .%s"
                .formatted(packing.name().toLowerCase(Locale.ROOT), packing.extension));
  }

  /**
   * Whether the zip archive that begins so is a workbook or its like, as the name of its first file
   * tells.
   */
  public static boolean isOfficeFile(String start) {
    return start.matches("(?s)PK\003\004.{10,26}(\\[Content_Types]|xl/|docProps/|_rels/).*");
  }

  private static Optional<Packing> packingOf(String start) {
    return Map.of(
            Packing.GZIP,
            "\037\213",
            Packing.BZIP2,
            "BZh.1AY&SY",
            Packing.XZ,
            "\3757zXZ",
            Packing.ZSTD,
            "\\(\265/\375",
            Packing.ZIP,
            "PK\003\004")
        .entrySet()
        .stream()
        .filter(mark -> start.matches("(?s)" + mark.getValue() + ".*"))
        .map(Map.Entry::getKey)
        .findAny();
  }
}
