package dev.breadth.file.format.graph;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A file is read as its writer meant it, or refused with its line and an option that then reads it
 * rightly.
 */
class AmbiguousFilesTest extends GraphFiles {
  @ParameterizedTest
  @CsvFileSource(resources = "ambiguous-files.txt", delimiterString = " ¦ ", quoteCharacter = '`')
  void theRefusalNamesARemedyThatWorks(
      String file, String text, String given, int line, String remedy, String graph) {
    refusal(file, text.translateEscapes(), words(given))
        .hasMessageContainingAll("line " + line + ":", remedy);
    reads(file, text.translateEscapes(), graph, words(given + " " + remedy));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "clear-files.txt", delimiterString = " ¦ ", quoteCharacter = '`')
  void aClearFileIsRead(String file, String text, String given, String graph) {
    reads(file, text.translateEscapes(), graph, words(given));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "NA", "N/A", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "None", "\\N"})
  void aMissingEndIsNoHub(String word) {
    String text = "from,to\na," + word + "\nb," + word + "\n" + word + "," + word + "\n";
    refusal("g.csv", text, "--undirected").hasMessageContainingAll("line 2", "--missing skip");
    reads("g.csv", text, "a- b-", "--undirected", "--missing=skip");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "source,target,w\na,b,1\ntarget,source,w\nc,b,1\n",
        "source,target,w\na,b,1\nw,source,target\n1,b,c\n",
        "src,dst\na,b\nDST,SRC\nc,b\n",
        "source,target\na,b\nto,from\nc,b\n",
        "source,target,w\n1,2,1\nid,source,target\n7,3,2\n"
      })
  void aSecondHeaderWithOtherColumnsIsRefused(String text) {
    refusal("g.csv", text, "--directed").hasMessageContainingAll("line 3", "second header");
  }

  @Test
  void namesWithSpacesAndNoOtherSeparatorAreRefused() {
    refusal("g", "Ann Lee Bo Ray\nBo Ray Cy Fox\n", "--directed")
        .hasMessageContainingAll("line 1", "in quotes");
  }

  @Test
  void aLineInDoubtIsFoundDeepInALargeFile() {
    String edges = "ann #java\n" + "ann bo\n".repeat(200_000);
    refusal("g", edges + "#java bo\n" + edges, "--directed", "--threads=3")
        .hasMessageContainingAll("line 200002:", "--comments none");
    refusal("g", edges + "7 8.0\n8 9\n" + edges, "--directed", "--threads=3")
        .hasMessageContainingAll("line 200002:", "--numbers value");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "g.adjlist|a -> b c|arrows",
        "g.adjlist|0:1\\n1|colons",
        "g.adjlist|1\\t2,3\\n2\\t3,4|both blanks",
        "g.json|{\"src_ip\": [1, 2], \"dst_ip\": [2, 3]}|records",
        "g.csv|from;to\\n1;1,23457E+11|rounded"
      })
  void otherNotationsAreRefused(String file, String text, String cause) {
    refusal(file, text.translateEscapes(), "--directed").hasMessageContaining(cause);
  }

  @Test
  void manyCommentedOutEdgesStayComments() {
    reads("g", "1 2\n" + "#2 3\n".repeat(5_000), "1>2 2>", "--directed");
  }

  /** Splits at spaces, but not within single quotes. */
  private static String[] words(String options) {
    return Pattern.compile("'([^']*)'|[^ ]+")
        .matcher(options)
        .results()
        .map(word -> word.group(word.group(1) == null ? 0 : 1))
        .filter(word -> !word.equals("-"))
        .toArray(String[]::new);
  }
}
