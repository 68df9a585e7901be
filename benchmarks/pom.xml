<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.breadth</groupId>
    <artifactId>breadth</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>benchmarks</artifactId>
  <description>Drivers for benchmarks/run. It is built on its own, after `mvn install`.</description>

  <dependencies>
    <dependency>
      <groupId>dev.breadth</groupId>
      <artifactId>adapters-file</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.breadth</groupId>
      <artifactId>solver-graph</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.breadth</groupId>
      <artifactId>solver-grid</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.breadth</groupId>
      <artifactId>solver-cleaner</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.breadth</groupId>
      <artifactId>solver-line</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.ortools</groupId>
      <artifactId>ortools-java</artifactId>
      <version>9.15.6755</version>
    </dependency>
  </dependencies>
</project>
