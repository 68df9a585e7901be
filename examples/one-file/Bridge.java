import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.Request;
import dev.breadth.spi.RulesSolver;
import java.util.List;
import java.util.Optional;

/** Four people cross a bridge at night, at most two at a time, and always with their one torch. */
public class Bridge implements RulesSolver {
  private static final String PEOPLE = "ABCD";
  private static final int[] MINUTES = {1, 2, 5, 10};

  /** {@code across} has a bit for each person who is on the far side. */
  record Banks(int across, boolean isTorchAcross) {}

  public String id() { return "bridge"; }

  public String summary() { return "Get everyone over the bridge in the least time."; }

  public Rules<Banks> rules(Request request) {
    return new Rules<>() {
      public List<Banks> starts() { return List.of(new Banks(0, false)); }

      public void moves(Banks now, Moves<Banks> moves) {
        int withTorch = now.isTorchAcross() ? now.across() : ~now.across();
        for (int slower = 0; slower < MINUTES.length; slower++) {
          for (int other = 0; other <= slower; other++) {
            int party = 1 << slower | 1 << other;
            if ((party & withTorch) == party) {
              Banks next = new Banks(now.across() ^ party, !now.isTorchAcross());
              moves.add(names(party), next, MINUTES[slower]);
            }
          }
        }
      }

      public boolean isGoal(Banks now) { return now.across() == 0b1111; }

      public Optional<CostUnit> costUnit() { return Optional.of(CostUnit.WHOLE); }

      public String name(Banks now) {
        return names(~now.across()) + (now.isTorchAcross() ? "|*" : "*|") + names(now.across());
      }
    };
  }

  private static String names(int people) {
    StringBuilder names = new StringBuilder();
    for (int person = 0; person < PEOPLE.length(); person++) {
      if ((people >> person & 1) == 1) {
        names.append(PEOPLE.charAt(person));
      }
    }
    return names.toString();
  }
}
