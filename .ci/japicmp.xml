<?xml version="1.0" encoding="UTF-8"?>
<!-- Only names japicmp, so that .ci/compatibility can have Maven fetch it and its libraries. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.breadth</groupId>
    <artifactId>breadth</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>compatibility</artifactId>

  <dependencies>
    <dependency>
      <groupId>com.github.siom79.japicmp</groupId>
      <artifactId>japicmp</artifactId>
      <version>0.27.0</version>
    </dependency>
  </dependencies>
</project>
