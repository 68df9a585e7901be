package dev.breadth.file.format.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The words that people put above the two ends of an edge. */
public final class Headings {
  /** No row of data is taken to hold one of these. */
  private static final String SURE = "source/target from/to";

  /** These need no {@code --columns}. */
  private static final String USUAL =
      "source/destination origin/destination src/dst src/dest start/end start/target start/goal node1/node2 id1/id2";

  /** These show that a row may be a header, but the user must say which way its edges go. */
  private static final String RELATED =
      "parent/child head/tail u/v left/right sender/receiver sender/recipient buyer/seller subject/object user/item user/friend ego/alter citing/cited follower/followed follower/following employee/manager regulator/target tf/target bait/prey package/dependency predecessor/successor origin/dest row/col row/column";

  /** Headings of columns that hold facts about an edge, and not its ends. */
  private static final Set<String> FACTS =
      Set.of(
          "",
          "id",
          "index",
          "row",
          "key",
          "edge",
          "unnamed0",
          "type",
          "kind",
          "label",
          "weight",
          "cost",
          "amount",
          "value",
          "count",
          "score",
          "length",
          "distance",
          "date",
          "time",
          "timestamp",
          "year",
          "month",
          "day");

  /** Words for what a vertex may be, any two of which may make a header. */
  private static final Set<String> KINDS =
      Set.of(
          "id",
          "name",
          "node",
          "vertex",
          "neighbor",
          "neighbour",
          "user",
          "person",
          "friend",
          "member",
          "group",
          "author",
          "coauthor",
          "paper",
          "actor",
          "movie",
          "customer",
          "product",
          "gene",
          "protein",
          "drug",
          "disease",
          "page",
          "link",
          "word",
          "tag",
          "source",
          "target",
          "parent",
          "child",
          "boss",
          "employee",
          "student",
          "teacher",
          "advisor",
          "course",
          "winner",
          "loser",
          "first",
          "second");

  private Headings() {}

  /** The column with this heading, or -1; case counts only where it tells two apart. */
  public static int indexOf(List<String> header, String heading) {
    int index = header.indexOf(heading);
    for (int at = 0; index < 0 && at < header.size(); at++) {
      index = header.get(at).equalsIgnoreCase(heading) ? at : -1;
    }
    return index;
  }

  /**
   * The ends, if these cells are a header that cannot be mistaken for data, such as Source/Target.
   */
  public static Optional<EndColumns> sure(List<String> cells) {
    return find(cells, SURE).stream().findFirst();
  }

  /** The headings that a second header is likeliest to have. */
  public static List<String> commonest() {
    return List.of("source", "target", "from", "to", "src", "dst");
  }

  /**
   * Each pair of columns with headings that need no {@code --columns}: the sure ones, and then the
   * others from the left.
   */
  public static List<EndColumns> usual(List<String> cells) {
    List<EndColumns> found = find(cells, USUAL);
    found.sort(Comparator.comparingInt(EndColumns::leftmost));
    found.addAll(0, find(cells, SURE));
    return found;
  }

  private static List<EndColumns> find(List<String> cells, String pairs) {
    List<String> stems = new ArrayList<>();
    for (String cell : cells) {
      stems.add(stem(cell));
    }
    List<EndColumns> found = new ArrayList<>();
    for (String pair : pairs.split(" ", -1)) {
      String[] words = pair.split("/", -1);
      EndColumns.named(cells, words[0], words[1])
          .or(() -> EndColumns.named(stems, words[0], words[1]))
          .ifPresent(found::add);
    }
    return found;
  }

  /**
   * Whether two words could head the two ends, as parent/child, caller/callee and gene1/gene2 do.
   */
  public static boolean arePair(String first, String second) {
    return areNumbered(first, second)
        || differOnlyBy(stem(first), stem(second), "er", "ee")
        || !find(List.of(first, second), SURE + " " + USUAL + " " + RELATED).isEmpty()
        || differByPair(stem(first), stem(second));
  }

  /** As from_city and to_city do, or sources and targets. */
  private static boolean differByPair(String first, String second) {
    for (String pair : (SURE + " " + USUAL).split(" ", -1)) {
      String[] words = pair.split("/", -1);
      if ((first.startsWith(words[0])
              && second.equals(words[1] + first.substring(words[0].length())))
          || differOnlyBy(first, second, words[0], words[1])) {
        return true;
      }
    }
    return false;
  }

  /** Whether two of these words could head the two ends. */
  public static boolean areAmong(List<String> words) {
    for (int at = 1; at < words.size(); at++) {
      String first = words.get(at - 1);
      String second = words.get(at);
      if ((arePair(first, second) || areKinds(first, second)) && !areNumbered(first, second)) {
        return true;
      }
    }
    return !usual(words).isEmpty();
  }

  /** Whether two words are one word with 1 and 2, or A and B, after it. */
  static boolean areNumbered(String first, String second) {
    return differOnlyBy(first, second, "1", "2")
        || differOnlyBy(first, second, "A", "B")
        || differOnlyBy(first, second, "_a", "_b")
        || differOnlyBy(first, second, "1_id", "2_id");
  }

  private static boolean differOnlyBy(
      String first, String second, String ending, String otherEnding) {
    int length = first.length() - ending.length();
    return length > 0
        && Character.isLetter(first.charAt(0))
        && first.endsWith(ending)
        && second.equals(first.substring(0, length) + otherEnding);
  }

  static boolean areKinds(String first, String second) {
    return KINDS.contains(stem(first)) && KINDS.contains(stem(second));
  }

  static boolean headsAFact(String heading) {
    return FACTS.contains(stem(heading));
  }

  /** {@code # FromNodeId} and {@code from_id} both become {@code from}. */
  static String stem(String cell) {
    StringBuilder stem = new StringBuilder();
    for (int at = 0; at < cell.length(); at++) {
      char c = Character.toLowerCase(cell.charAt(at));
      if (Character.isLetterOrDigit(c)) {
        stem.append(c);
      }
    }
    for (String ending : List.of("id", "node")) {
      int begin = stem.length() - ending.length();
      if (begin > 0 && stem.lastIndexOf(ending) == begin) {
        stem.setLength(begin);
      }
    }
    return stem.toString();
  }
}
