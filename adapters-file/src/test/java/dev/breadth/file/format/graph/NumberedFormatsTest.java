package dev.breadth.file.format.graph;

import org.junit.jupiter.api.Test;

class NumberedFormatsTest extends GraphFiles {
  private static final String REAL = "%%MatrixMarket matrix coordinate real ";

  @Test
  void matrixMarketHasStoredZerosAndIsolatedVertices() {
    reads("g", REAL + "symmetric\n% c\n3 3 2\n2 1 0\n1 1 5\n", "1-2 2-1 3-");
    reads("g.mtx", REAL + "general\n2 2 1\n2 1 1e-3\n", "1> 2>1");
  }

  @Test
  void matrixMarketIsBoundByItsHeader() {
    refusal("g", REAL + "general\n2 3 0\n").hasMessageContaining("square");
    refusal("g", REAL + "general\n2 2 2\n1 2 1\n").hasMessageContainingAll("line 2", "cut off");
    refusal("g", REAL + "general\n2 2 1\n1 3 1\n").hasMessageContainingAll("line 3", "'3'");
    refusal("g", REAL + "general\n2 2 1\n1 2").hasMessageContaining("no value");
    refusal("g", REAL + "general\n99999999999 99999999999 1\n").hasMessageContaining("limit");
  }

  @Test
  void dimacsHasArcsOrEdges() {
    reads("g", "c x\np sp 3 1\nc y\na 2 1 7\n", "1> 2>1 3>");
    reads("g.col", "p edge 2 1\ne 2 1\n", "1-2 2-1");
    refusal("g.gr", "p sp 2 1\na 1 2 1\na 2 1 1\n").hasMessageContaining("has 2");
    refusal("g.gr", "p sp 2 1\ne 1 2\n").hasMessageContaining("line 2");
  }

  @Test
  void metisHasBlankVerticesAndWeights() {
    reads("g.graph", "% c\n3 1\n3\n\n% d\n1\n", "1-3 2- 3-1");
    reads("g.graph", "2 1 111 2\n9 8 7 2 5\n9 8 7 1 5\n", "1-2 2-1");
    refusal("g.graph", "3 2\n2\n1 3\n").hasMessageContaining("3 vertices");
    refusal("g.graph", "2 1\n2\n1\n1\n").hasMessageContaining("line 4");
    refusal("g.graph", "3 1\n2\n3\n\n").hasMessageContaining("only one of its ends");
  }

  @Test
  void contestIsUndirectedFromOne() {
    reads("g", "3 1 2\n3 1\n", "1-3 2- 3-1", "--input-format=contest");
    refusal("g", "3 1\n0 1\n", "--input-format=contest").hasMessageContaining("from 1 to 3");
    refusal("g", "3 2\n2 1\n", "--input-format=contest").hasMessageContaining("has 1");
  }
}
