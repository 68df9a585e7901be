package dev.breadth.file.output;

import dev.breadth.domain.failure.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Refuses an output file whose name promises a kind of file that results are not. */
final class OutputNames {
  /** The extensions of each other kind of file, by the remedy to suggest. */
  private static final Map<String, String> OTHER_KINDS =
      Map.of(
          "to pack them, pipe them to gzip",
          "gz tgz bz2 xz zst lz4 zip 7z rar tar jar",
          "for a picture, give --draw a .png, .svg or .html file",
          "png svg html htm jpg jpeg gif bmp tif tiff webp pgm ppm pbm pdf",
          "for a table, name a .csv or .parquet file",
          "xlsx xlsm xlsb xls ods numbers feather arrow orc avro npy npz pkl"
              + " pickle h5 hdf5 rds rdata mat sqlite sqlite3 db duckdb",
          "name a .txt, .json or .csv file, or for a subgraph a .graphml file",
          "gml gephi gdf xgmml sif lgl net paj mtx gr dimacs metis"
              + " graph edges edgelist adjlist xml yaml yml toml geojson docx");

  private OutputNames() {}

  /** The name, if results may be written under it. */
  static String checked(String name) {
    if (name.isEmpty() || name.endsWith("/")) {
      throw new BadInputException("expected the name of a file");
    }
    int dot = name.lastIndexOf('.');
    String extension = dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    for (Map.Entry<String, String> kind : OTHER_KINDS.entrySet()) {
      if (List.of(kind.getValue().split(" ", -1)).contains(extension)
          && OutputFormat.ofFile(name) == OutputFormat.TEXT) {
        throw new BadInputException(
            "results are not written as ." + extension + " files; " + kind.getKey());
      }
    }
    return name;
  }
}
