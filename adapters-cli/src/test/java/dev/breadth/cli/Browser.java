package dev.breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.json.JsonFactory;

/** Headless Chromium, driven by WebDriver through the {@code chromedriver} on the path. */
final class Browser implements AutoCloseable {
  private static final Pattern STARTED = Pattern.compile("started successfully on port (\\d+)");

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();
  private final Process driver;
  private final String session;

  Browser() throws IOException, InterruptedException {
    driver = new ProcessBuilder("chromedriver", "--port=0").redirectErrorStream(true).start();
    try {
      String port =
          driver
              .inputReader(UTF_8)
              .lines()
              .map(STARTED::matcher)
              .filter(Matcher::find)
              .findFirst()
              .orElseThrow()
              .group(1);
      String sessions = "http://127.0.0.1:" + port + "/session";
      String capabilities =
          "{\"capabilities\":{\"alwaysMatch\":{\"goog:loggingPrefs\":{\"browser\":\"ALL\"},\"goog:chromeOptions\":{\"args\":["
              + flags()
              + "]}}}}";
      session = sessions + "/" + member(post(sessions, capabilities), "sessionId");
    } catch (IOException | RuntimeException failure) {
      driver.destroy();
      throw failure;
    }
  }

  private static String flags() {
    String flags =
        "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --window-size=1280,800";
    boolean isRoot = System.getProperty("user.name").equals("root");
    return Arrays.stream((isRoot ? flags + " --no-sandbox" : flags).split(" "))
        .map(Browser::quoted)
        .collect(joining(","));
  }

  void open(Path page) throws IOException, InterruptedException {
    post(session + "/url", "{\"url\":" + quoted(page.toUri().toString()) + "}");
  }

  /** The value of an expression, as text; a promise is awaited. */
  String evaluate(String expression) throws IOException, InterruptedException {
    String script = "return Promise.resolve(" + expression + ").then(String)";
    return member(
        post(session + "/execute/sync", "{\"args\":[],\"script\":" + quoted(script) + "}"),
        "value");
  }

  void press(String key) throws IOException, InterruptedException {
    String value = "\"value\":" + quoted(key);
    post(
        session + "/actions",
        "{\"actions\":[{\"type\":\"key\",\"id\":\"keys\",\"actions\":[{\"type\":\"keyDown\","
            + value
            + "},{\"type\":\"keyUp\","
            + value
            + "}]}]}");
  }

  void click(String selector) throws IOException, InterruptedException {
    String found =
        post(
            session + "/element",
            "{\"using\":\"css selector\",\"value\":" + quoted(selector) + "}");
    post(
        session + "/element/" + member(found, "element-6066-11e4-a52e-4f735466cecf") + "/click",
        "{}");
  }

  /** The console as JSON. Script errors and all that the content policy blocks show up in it. */
  String log() throws IOException, InterruptedException {
    return post(session + "/se/log", "{\"type\":\"browser\"}");
  }

  private String post(String address, String json) throws IOException, InterruptedException {
    return send(
        HttpRequest.newBuilder(URI.create(address))
            .POST(HttpRequest.BodyPublishers.ofString(json)));
  }

  private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<String> response =
        http.send(
            request.timeout(Duration.ofMinutes(2)).build(), HttpResponse.BodyHandlers.ofString());
    if (response.statusCode() != 200) {
      throw new IOException(response.body());
    }
    return response.body();
  }

  private static String quoted(String text) {
    return "\"" + new String(JsonStringEncoder.getInstance().quoteAsCharArray(text)) + "\"";
  }

  private static String member(String json, String name) throws IOException {
    try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), json)) {
      while (parser.nextToken() != null) {
        if (name.equals(parser.currentName())) {
          return parser.nextStringValue();
        }
      }
    }
    throw new IOException("no " + name + " in " + json);
  }

  @Override
  public void close() throws IOException {
    try {
      send(HttpRequest.newBuilder(URI.create(session)).DELETE());
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    } finally {
      driver.destroy();
    }
  }
}
