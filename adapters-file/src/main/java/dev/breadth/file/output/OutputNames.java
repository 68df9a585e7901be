package dev.breadth.file.output;

import dev.breadth.domain.failure.BadInputException;
import java.util.Locale;

/** Refuses an output file whose name promises a kind of file that results are not. */
final class OutputNames {
  private OutputNames() {}

  /** The name, if results may be written under it. */
  static String checked(String name) {
    if (name.isEmpty() || name.endsWith("/")) {
      throw new BadInputException("expected the name of a file");
    }
    int dot = name.lastIndexOf('.');
    String extension = dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    String remedy = remedy(extension);
    if (!remedy.isEmpty() && OutputFormat.ofFile(name) == OutputFormat.TEXT) {
      throw new BadInputException(
          "results are plain text, JSON or CSV, which a ." + extension + " file is not; " + remedy);
    }
    return name;
  }

  /** Empty if the extension promises nothing else. */
  private static String remedy(String extension) {
    return switch (extension) {
      case "gz", "tgz", "bz2", "xz", "zst", "lz4", "zip", "7z", "rar", "tar", "jar" ->
          "to pack them, pipe them to gzip";
      case "png",
          "svg",
          "html",
          "htm",
          "jpg",
          "jpeg",
          "gif",
          "bmp",
          "tif",
          "tiff",
          "webp",
          "pgm",
          "ppm",
          "pbm",
          "pdf" ->
          "for a picture, give --draw a .png, .svg or .html file";
      case "xlsx",
          "xlsm",
          "xlsb",
          "xls",
          "ods",
          "numbers",
          "parquet",
          "pq",
          "feather",
          "arrow",
          "orc",
          "avro",
          "npy",
          "npz",
          "pkl",
          "pickle",
          "h5",
          "hdf5",
          "rds",
          "rdata",
          "mat",
          "sqlite",
          "sqlite3",
          "db",
          "duckdb" ->
          "for a table, name a .csv file";
      case "graphml",
          "gml",
          "dot",
          "gv",
          "gexf",
          "gephi",
          "gdf",
          "xgmml",
          "sif",
          "lgl",
          "net",
          "paj",
          "mtx",
          "gr",
          "dimacs",
          "metis",
          "graph",
          "edges",
          "edgelist",
          "adjlist",
          "xml",
          "yaml",
          "yml",
          "toml",
          "geojson",
          "docx" ->
          "name a .txt, .json or .csv file";
      default -> "";
    };
  }
}
