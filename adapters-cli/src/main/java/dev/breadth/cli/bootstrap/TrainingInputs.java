package dev.breadth.cli.bootstrap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Random inputs that are just large enough for the JVM to compile the code that they run. */
final class TrainingInputs {
  private static final int VERTICES = 50_000;
  private static final int MAP_SIDE = 300;
  private static final int ROOM_SIDE = 12;

  private final Random random = new Random(1);
  private final Path file;

  private TrainingInputs(Path file) {
    this.file = file;
  }

  /** Writes the input that this word of a command names, if there is one. */
  static void writeIfNamed(Path folder, String word) throws IOException {
    if (word.endsWith(".txt") && Files.notExists(folder.resolve(word))) {
      new TrainingInputs(folder.resolve(word)).write(word);
    }
  }

  private void write(String name) throws IOException {
    switch (name) {
      case "social.txt" -> write(20 * VERTICES, _ -> vertex() + " " + vertex());
      case "road.txt" -> write(12 * VERTICES, this::shortEdge);
      case "payments.txt" ->
          write(4 * VERTICES, row -> row == 0 ? "source,target,amount" : payment());
      case "dot.txt" -> writeGraph("graph {", "%d;", "%d -- %d;", "}");
      case "gml.txt" ->
          writeGraph("graph [", "node [ id %d ]", "edge [ source %d target %d ]", "]");
      case "graphml.txt" ->
          writeGraph(
              "<graphml><graph>",
              "<node id=\"%d\"/>",
              "<edge source=\"%d\" target=\"%d\"/>",
              "</graph></graphml>");
      case "map.txt" -> write(MAP_SIDE, this::mapRow);
      case "cells.txt" -> write(20_000, _ -> openCell() + " " + openCell());
      case "rooms.txt" -> write(3000, _ -> room());
      case "numbers.txt" -> write(100_000, _ -> vertex() + " " + vertex());
      case "batch.txt" -> write(20_000, _ -> "line --from " + vertex() + " --to " + vertex());
      default -> throw new IllegalArgumentException("no input is named " + name);
    }
  }

  private void write(int lines, IntFunction<String> line) throws IOException {
    Files.write(file, IntStream.range(0, lines).mapToObj(line).toList());
  }

  private void writeGraph(String head, String node, String edge, String tail) throws IOException {
    List<String> lines = new ArrayList<>(List.of(head));
    for (int line = 0; line < 5 * VERTICES; line++) {
      lines.add(line < VERTICES ? node.formatted(line) : edge.formatted(vertex(), vertex()));
    }
    lines.add(tail);
    Files.write(file, lines);
  }

  private int vertex() {
    return random.nextInt(VERTICES);
  }

  /** Edges to close numbers make a graph of many narrow layers. */
  private String shortEdge(int edge) {
    int from = edge / 3;
    return from + " " + (from + 1 + random.nextInt(200));
  }

  private String payment() {
    return "a" + vertex() + ",a" + vertex() + "," + (1 + random.nextInt(255));
  }

  /** Every tenth row and column is a wall with gaps. */
  private String mapRow(int row) {
    StringBuilder cells = new StringBuilder();
    for (int column = 0; column < MAP_SIDE; column++) {
      cells.append((row % 10 == 0 || column % 10 == 0) && random.nextInt(12) > 0 ? '#' : '.');
    }
    return cells.toString();
  }

  private String openCell() {
    return (random.nextInt(MAP_SIDE - 1) | 1) + "," + (random.nextInt(MAP_SIDE - 1) | 1);
  }

  private String room() {
    char[] cells = new char[ROOM_SIDE * ROOM_SIDE];
    Arrays.fill(cells, '.');
    for (char symbol : ("x".repeat(20) + "*".repeat(1 + random.nextInt(10)) + "o").toCharArray()) {
      cells[random.nextInt(cells.length)] = symbol;
    }
    List<String> lines = new ArrayList<>(List.of(ROOM_SIDE + " " + ROOM_SIDE));
    for (int row = 0; row < ROOM_SIDE; row++) {
      lines.add(new String(cells, row * ROOM_SIDE, ROOM_SIDE));
    }
    return String.join("\n", lines);
  }
}
