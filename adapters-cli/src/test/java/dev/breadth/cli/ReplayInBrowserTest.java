package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** It needs Chromium, so only {@code .ci/browser} runs it. */
@EnabledIfSystemProperty(named = "breadth.browser", matches = "true")
class ReplayInBrowserTest {
  private static final String END = "\uE010";
  private static final String HOME = "\uE011";
  private static final String LEFT = "\uE012";
  private static final String RIGHT = "\uE014";
  private static final String QUEUE =
      "[...document.querySelectorAll('#queue li')].map(item => item.textContent).join(' ')";
  private static final String LAYERS =
      "[...document.querySelectorAll('#layers span:last-child')].map(count => count.textContent)";
  private static final String SAYS = "document.getElementById('says').textContent";
  private static final String BUTTON = "document.getElementById('play').textContent";

  @TempDir Path folder;

  private static String until(String condition) {
    return "new Promise(done => setInterval(() => (" + condition + ") && done(true), 20))";
  }

  private void open(Browser browser, String input, String command) throws Exception {
    assertThat(Breadth.in(folder).withInput(input).run(command + " --draw p.html").exitCode())
        .isZero();
    browser.open(folder.resolve("p.html"));
  }

  private static void assertSelfContained(Browser browser) throws Exception {
    assertThat(browser.evaluate("performance.getEntriesByType('resource').length")).isEqualTo("0");
    assertThat(browser.log()).isEqualTo("{\"value\":[]}");
  }

  @Test
  void keysButtonsAndSliderMoveThroughTheSearch() throws Exception {
    try (Browser browser = new Browser()) {
      String name = "</script><img src=x>";
      open(browser, "{\"a\": [\"b\", \"" + name + "\"], \"b\": [\"d\"]}", "graph --from a --to d");
      browser.press(HOME);
      assertThat(browser.evaluate(QUEUE)).isEqualTo("a");
      browser.press(RIGHT);
      assertThat(browser.evaluate(QUEUE)).isEqualTo("b " + name);
      assertThat(browser.evaluate(LAYERS)).isEqualTo("1,2,");
      assertThat(browser.evaluate("document.querySelectorAll('rect.waiting').length"))
          .isEqualTo("2");
      assertThat(browser.evaluate("document.images.length")).isEqualTo("0");
      browser.click("#forward");
      assertThat(browser.evaluate(QUEUE)).isEqualTo(name + " d");
      browser.press(LEFT);
      assertThat(browser.evaluate(QUEUE)).isEqualTo("b " + name);

      browser.press(" ");
      browser.evaluate(until(SAYS + ".includes('move 2 of 2')"));
      assertThat(browser.evaluate(BUTTON)).isEqualTo("Play");
      browser.click("#scrub");
      assertThat(browser.evaluate(SAYS)).doesNotContain("move 2");
      assertSelfContained(browser);
    }
  }

  @Test
  void aMapIsUncoveredAsTheSearchSpreads() throws Exception {
    try (Browser browser = new Browser()) {
      open(browser, "S" + ".".repeat(60) + "E\n", "grid");
      String clearCells =
          "document.querySelector('canvas').getContext('2d').getImageData(0, 0, 62, 1).data.filter((value, at) => at % 4 == 3 && value == 0).length";
      browser.evaluate(until("document.querySelector('canvas')"));
      browser.press(HOME);
      browser.press(RIGHT);
      assertThat(browser.evaluate(clearCells)).isEqualTo("1");
      assertThat(browser.evaluate(QUEUE)).isEqualTo("0,1");
      browser.click("#play");
      assertThat(browser.evaluate(BUTTON)).isEqualTo("Pause");
      browser.press(" ");
      assertThat(browser.evaluate(BUTTON)).isEqualTo("Play");
      browser.press(END);
      assertThat(browser.evaluate("document.querySelectorAll('.unwalked').length")).isEqualTo("0");
      assertSelfContained(browser);
    }
  }
}
