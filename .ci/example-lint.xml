<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.breadth</groupId>
    <artifactId>breadth</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>example-lint</artifactId>
  <description>Lints the project in the folder -Dexample, whose own pom stays small enough to copy.</description>

  <dependencies>
    <dependency>
      <groupId>dev.breadth</groupId>
      <artifactId>solvers-spi</artifactId>
    </dependency>
  </dependencies>

  <build>
    <directory>${example}/target/lint</directory>
    <sourceDirectory>${example}/src/main/java</sourceDirectory>
    <testSourceDirectory>${example}/src/test/java</testSourceDirectory>
  </build>
</project>
