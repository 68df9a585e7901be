package dev.breadth.file.format.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.Labels;
import dev.breadth.domain.graph.Names;
import dev.breadth.file.format.table.Headings;
import dev.breadth.kernel.collection.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of a {@link Document}. They are numbered as their ids are first mentioned, and named at
 * the end, since an edge may come before the attributes of its ends. A node whose id is a small
 * number takes no object.
 */
public final class Nodes {
  private final GraphLoad load;
  private final IdNumbers ids = new IdNumbers();

  /** Where each node is first mentioned. */
  private final IntList lines = new IntList();

  private final BitSet declared = new BitSet();
  private long declarations;

  /** The attribute that names the nodes, or else those that might be taken for names. */
  private final List<String> keptNames;

  private final List<Attribute> kept = new ArrayList<>();

  /** Whether the first kept attribute names the nodes, in place of their ids. */
  private boolean isNamedByAttribute;

  /** The values of one attribute. Many files repeat the id as a label, which is not stored. */
  private final class Attribute {
    private final BitSet given = new BitSet();
    private final List<@Nullable String> unlikeIds = new ArrayList<>();

    void set(int node, String value) {
      given.set(node);
      while (unlikeIds.size() <= node) {
        unlikeIds.add(null);
      }
      unlikeIds.set(node, value.equals(id(node)) ? null : value);
    }

    Optional<String> of(int node) {
      return given.get(node)
          ? Optional.of(Objects.requireNonNullElse(unlikeIds.get(node), id(node)))
          : Optional.empty();
    }
  }

  Nodes(GraphLoad load) {
    this.load = load;
    Optional<String> nameBy = load.options().get(GraphOptions.NAME_BY);
    this.isNamedByAttribute = nameBy.isPresent() && !nameBy.get().equals("id");
    this.keptNames =
        isNamedByAttribute
            ? List.of(nameBy.get())
            : nameBy.isPresent() ? List.of() : List.of("label", "name");
    keptNames.forEach(_ -> kept.add(new Attribute()));
  }

  public int size() {
    return ids.size();
  }

  /** A count that grows with each new node and declaration. */
  long progress() {
    return size() + declarations;
  }

  /** The number of the node with this id. */
  public int mention(String id, long line) {
    byte[] bytes = id.getBytes(UTF_8);
    return mention(bytes, bytes.length, line);
  }

  /** The number of the node whose id is the first {@code length} bytes. */
  public int mention(byte[] id, int length, long line) {
    int node;
    try {
      node = ids.add(id, length);
    } catch (BadInputException problem) {
      throw load.mistake(line, problem);
    }
    if (node == lines.size()) {
      lines.add((int) Math.min(line, Integer.MAX_VALUE));
    }
    return node;
  }

  public String id(int node) {
    return ids.id(node);
  }

  public void declare(int node) {
    declarations += declared.get(node) ? 0 : 1;
    declared.set(node);
  }

  /** Declares a node that must not be declared yet, and gives its number. */
  public int declareOnce(String id, long line) {
    int node = mention(id, line);
    if (declared.get(node)) {
      throw load.mistake(
          line, "a second node has the id " + BadInputException.quote(id) + "; change one");
    }
    declare(node);
    return node;
  }

  public void requireDeclarations() {
    if (declarations < size()) {
      throw mistake(
          declared.nextClearBit(0), "is the end of an edge, but is never declared; add it");
    }
  }

  /** Whether the values of this attribute are wanted. */
  public boolean keeps(String attribute) {
    return Headings.indexOf(keptNames, attribute) >= 0;
  }

  /** Sets an attribute of a node, if it is one that is kept. */
  public void set(int node, String attribute, String value) {
    int index = Headings.indexOf(keptNames, attribute);
    if (index >= 0) {
      kept.get(index).set(node, value);
    }
  }

  public boolean has(int node, String attribute) {
    int index = Headings.indexOf(keptNames, attribute);
    return index >= 0 && kept.get(index).given.get(node);
  }

  /**
   * Names the nodes by their labels if each has one of its own, unless the user has said how to
   * name them.
   */
  public void preferLabels() {
    if (!load.options().has(GraphOptions.NAME_BY)) {
      Set<String> labels = new HashSet<>();
      isNamedByAttribute =
          IntStream.range(0, size())
              .allMatch(node -> kept.getFirst().of(node).filter(labels::add).isPresent());
    }
  }

  /** Adds the nodes as vertices, and gives the key of each. */
  int[] addTo(RowWriter writer) {
    int[] keys = new int[size()];
    Set<String> taken = new HashSet<>();
    for (int node = 0; node < keys.length; node++) {
      String name = isNamedByAttribute ? ownName(node, taken) : id(node);
      try {
        keys[node] = writer.key(name);
      } catch (BadInputException problem) {
        throw load.mistake(lines.get(node), problem);
      }
      writer.vertex(keys[node]);
    }
    return keys;
  }

  private String ownName(int node, Set<String> taken) {
    String remedy = "; give another attribute to --name-by, or --name-by id";
    String attribute = keptNames.getFirst();
    String name =
        kept.getFirst().of(node).orElseThrow(() -> mistake(node, "has no " + attribute + remedy));
    if (!taken.add(name)) {
      throw mistake(
          node,
          "shares the %s %s with another%s"
              .formatted(attribute, BadInputException.quote(name), remedy));
    }
    return name;
  }

  /** The graph of these nodes, with the labels that people may take for their names. */
  Graph label(Graph graph) {
    if (isNamedByAttribute) {
      return graph;
    }
    return graph.withLabels(
        IntStream.range(0, kept.size())
            .mapToObj(index -> labels(index, graph.names()))
            .filter(labels -> !labels.values().isEmpty())
            .toList());
  }

  private Labels labels(int index, Names names) {
    Set<String> values = new HashSet<>();
    Optional<Labels.Clash> clash = Optional.empty();
    Attribute attribute = kept.get(index);
    for (int node = 0; node < attribute.unlikeIds.size(); node++) {
      String value = attribute.unlikeIds.get(node);
      if (value != null) {
        values.add(value);
        String plain = NumberSpelling.plain(value).orElse(value);
        if (clash.isEmpty() && names.find(plain) >= 0 && !plain.equals(id(node))) {
          clash = Optional.of(new Labels.Clash(plain, lines.get(node)));
        }
      }
    }
    return new Labels(keptNames.get(index), values, clash);
  }

  private BadInputException mistake(int node, String problem) {
    return load.mistake(
        lines.get(node), "node " + BadInputException.quote(id(node)) + " " + problem);
  }
}
