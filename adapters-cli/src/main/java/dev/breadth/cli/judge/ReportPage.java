package dev.breadth.cli.judge;

import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.text.Plural;
import dev.breadth.engine.judge.Report;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lays out what a stress run found, as lines of text and as fields. */
final class ReportPage {
  private static final int MOST_LINES = 40;
  private static final int WIDEST_LINE = 200;
  private static final int SPARE_OUTPUT = 2_000;

  private final List<String> lines = new ArrayList<>();
  private final List<Field> fields = new ArrayList<>();

  private ReportPage() {}

  /** {@code saved} is the file that holds the failing input, if there is one. */
  static Reply of(Report report, Optional<String> saved) {
    ReportPage page = new ReportPage();
    page.fields.add(Field.of("verdict", report.verdict().label()));
    page.fields.add(Field.of("cases", report.cases()));
    if (report.counterexample().isPresent()) {
      page.describe(report.counterexample().get());
      page.show(report.counterexample().get(), report.cases(), saved);
    } else {
      page.lines.add("no failure in " + Plural.of(report.cases(), "case"));
    }
    return new Reply(
        page.lines, page.fields, report.slowest().map(ReportPage::stats).orElse(List.of()));
  }

  private static List<Field> stats(Report.Timing slowest) {
    return List.of(
        new Field(
            "slowestSeconds", new Value.Decimal(BigDecimal.valueOf(slowest.time().toMillis(), 3))),
        slowest
            .file()
            .map(file -> Field.of("slowestFile", file))
            .orElse(Field.of("slowestCase", slowest.number())));
  }

  private void describe(Report.Counterexample found) {
    int longest = 2 * found.expected().length() + SPARE_OUTPUT;
    fields.add(Field.of("input", found.input()));
    fields.add(Field.of("expected", found.expected()));
    fields.add(Field.of("actual", shortened(found.execution().output(), longest)));
    fields.add(Field.of("message", found.reason()));
    fields.add(Field.of("stderr", found.execution().errors()));
    found.file().ifPresent(file -> fields.add(Field.of("file", file)));
    fields.add(new Field("explanation", Value.ofTexts(found.explanation())));
  }

  private void show(Report.Counterexample found, int number, Optional<String> saved) {
    String verdict = found.verdict().label().replace('-', ' ');
    lines.add(verdict + " on " + found.file().orElse("case " + number) + ": " + found.reason());
    section(found.isShrunk() ? "input (shrunk)" : "input", found.input());
    section("expected", found.expected());
    section("your program printed", found.execution().output());
    if (!found.execution().errors().isBlank()) {
      section("its standard error", found.execution().errors());
    }
    if (!found.explanation().isEmpty()) {
      section("why", String.join("\n", found.explanation()));
    }
    if (saved.isPresent()) {
      lines.addAll(List.of("", "The input is saved in " + saved.get() + "."));
    } else if (found.input().lines().count() > MOST_LINES
        || found.input().lines().anyMatch(line -> line.length() > WIDEST_LINE)) {
      lines.addAll(List.of("", "--save FILE keeps the whole input."));
    }
  }

  /** Of a long text it shows both ends, since some languages name an error first and some last. */
  private void section(String title, String text) {
    lines.addAll(List.of("", title + ":"));
    long count = text.lines().count();
    if (text.isBlank()) {
      lines.add("  (nothing)");
    } else if (count <= MOST_LINES) {
      text.lines().forEach(this::quote);
    } else {
      text.lines().limit(MOST_LINES / 2).forEach(this::quote);
      lines.add("  ... (" + (count - MOST_LINES) + " more lines)");
      text.lines().skip(count - MOST_LINES / 2).forEach(this::quote);
    }
  }

  private void quote(String line) {
    lines.add(("  " + shortened(line, WIDEST_LINE).replace("\t", "    ")).stripTrailing());
  }

  private static String shortened(String text, int longest) {
    return text.codePointCount(0, text.length()) <= longest
        ? text
        : text.substring(0, text.offsetByCodePoints(0, longest)) + "...";
  }
}
