<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.breadth</groupId>
    <artifactId>breadth</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>solver-line</artifactId>
  <description>Fewest moves between two numbers.</description>

  <dependencies>
    <dependency>
      <groupId>dev.breadth</groupId>
      <artifactId>domain</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.breadth</groupId>
      <artifactId>solvers-spi</artifactId>
    </dependency>
  </dependencies>
</project>
