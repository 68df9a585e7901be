package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.option.Option;
import java.util.List;

/** {@code breadth graph components}. */
final class ComponentsQuestion {
  static final Question QUESTION =
      new Question("components", "The connected parts, or with --strong the strong ones.", false);
  private static final Option<Boolean> STRONG =
      Option.flag(
          "--strong", "With components: the parts in which each vertex reaches each other.");
  private static final Option<Boolean> MEMBERS =
      Option.flag("--members", "With components: list the vertices of each.");
  static final List<Option<?>> OPTIONS = List.of(STRONG, MEMBERS);

  private static final List<Column> COLUMNS =
      List.of(new Column("component", Column.Type.WHOLE), new Column("vertex", Column.Type.STATE));

  private ComponentsQuestion() {}

  static Cases cases(Request request) {
    GraphSetup.refuseEnds(request);
    boolean isStrong = request.get(STRONG);
    boolean namesVertices = request.get(MEMBERS) || request.wantsPicture();
    GraphSetup setup = namesVertices ? GraphSetup.withClearNames(request) : new GraphSetup(request);
    Network network = setup.network();
    if (!isStrong && !namesVertices) {
      return setup.one(budget -> sizes(network.componentSizes(budget)));
    }
    return setup.one(budget -> {
      List<List<Integer>> components =
          isStrong ? network.strongComponents(budget) : network.components(budget);
      Answer answer =
          request.get(MEMBERS)
              ? Answer.of(members(Views.map(components, setup::nameList)))
              : sizes(Views.map(components, List::size));
      return answer.drawnAs(_ ->
          GroupPictures.ofComponents(
              network, isStrong ? "strong component" : "component", components));
    });
  }

  private static Answer sizes(List<Integer> sizes) {
    return Answer.facts(
        Field.of("components", sizes.size()), new Field("sizes", Value.ofNumbers(sizes)));
  }

  private static Finding.Table members(List<List<String>> components) {
    return new Finding.Table(
        COLUMNS,
        out -> {
          for (int at = 0; at < components.size(); at++) {
            for (String name : components.get(at)) {
              out.whole(at + 1L).text(name).endRow();
            }
          }
        },
        out ->
            out.fields(sizes(Views.map(components, List::size)).details())
                .name("members")
                .list(() -> components.forEach(out::texts)));
  }
}
