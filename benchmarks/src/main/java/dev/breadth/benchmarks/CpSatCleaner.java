package dev.breadth.benchmarks;

import com.google.ortools.Loader;
import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CircuitConstraint;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Peer for rooms with much dirt: OR-Tools CP-SAT with a circuit constraint. Each argument is a file
 * of one room whose dirt is all reachable. Prints file, status, steps and the seconds spent on the
 * visiting order.
 */
public final class CpSatCleaner {
  private CpSatCleaner() {}

  public static void main(String[] files) throws Exception {
    Loader.loadNativeLibraries();
    for (String file : files) {
      List<String> lines = Files.readAllLines(Path.of(file));
      int width = lines.get(1).length();
      String cells =
          String.join("", lines.subList(1, 1 + Integer.parseInt(lines.get(0).split(" ", -1)[1])));
      List<Integer> stops = new ArrayList<>(List.of(cells.indexOf('o')));
      for (int cell = cells.indexOf('*'); cell >= 0; cell = cells.indexOf('*', cell + 1)) {
        stops.add(cell);
      }
      List<int[]> fields = stops.stream().map(stop -> distances(cells, width, stop)).toList();

      long began = System.nanoTime();
      CpModel model = new CpModel();
      CircuitConstraint circuit = model.addCircuit();
      LinearExprBuilder length = LinearExpr.newBuilder();
      for (int from = 0; from < stops.size(); from++) {
        for (int to = 0; to < stops.size(); to++) {
          if (from != to) {
            BoolVar taken = model.newBoolVar("");
            circuit.addArc(from, to, taken);
            length.addTerm(
                taken, to == 0 ? 0 : fields.get(from)[stops.get(to)]); // the way home is free
          }
        }
      }
      model.minimize(length);
      CpSolver solver = new CpSolver();
      solver
          .getParameters()
          .setNumWorkers(Integer.getInteger("workers", 1))
          .setLinearizationLevel(2);
      solver.getParameters().setMaxTimeInSeconds(120);
      String status = solver.solve(model).name();
      double seconds = (System.nanoTime() - began) / 1e9;
      System.out.println(
          file + " " + status + " " + Math.round(solver.objectiveValue()) + " " + seconds);
    }
  }

  private static int[] distances(String cells, int width, int start) {
    int[] distance = new int[cells.length()];
    Arrays.fill(distance, -1);
    distance[start] = 0;
    for (ArrayDeque<Integer> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
      int cell = queue.remove();
      int left = cell % width > 0 ? cell - 1 : -1;
      int right = cell % width < width - 1 ? cell + 1 : -1;
      for (int next : new int[] {cell - width, cell + width, left, right}) {
        if (next >= 0
            && next < distance.length
            && distance[next] < 0
            && cells.charAt(next) != 'x') {
          distance[next] = distance[cell] + 1;
          queue.add(next);
        }
      }
    }
    return distance;
  }
}
