<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.breadth</groupId>
    <artifactId>breadth</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>fuzz</artifactId>
  <description>The targets of fuzz/run. It is built on its own, after `mvn install`.</description>

  <dependencies>
    <dependency>
      <groupId>dev.breadth</groupId>
      <artifactId>adapters-cli</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <!-- It would log each input. -->
        <exclusion>
          <groupId>ch.qos.logback</groupId>
          <artifactId>logback-classic</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer</artifactId>
      <version>0.30.0</version>
    </dependency>
  </dependencies>
</project>
