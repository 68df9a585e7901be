import dev.breadth.domain.rules.WideRules;
import dev.breadth.domain.rules.WideState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Prints how many states of a level lie at each depth, by a HashSet search of the Sokoban example's rules. */
public class HashSetSokoban {
  public static void main(String[] arguments) throws IOException {
    WideRules rules = new Sokoban.Level(Files.readAllLines(Path.of(arguments[0])));
    Set<WideState> seen = new HashSet<>(rules.starts());
    for (List<WideState> layer = rules.starts(); !layer.isEmpty(); ) {
      System.out.println(layer.size());
      List<WideState> next = new ArrayList<>();
      for (WideState from : layer) {
        rules.moves(from, (label, to) -> {
          if (seen.add(to)) {
            next.add(to);
          }
        });
      }
      layer = next;
    }
  }
}
