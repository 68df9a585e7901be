<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.breadth</groupId>
    <artifactId>breadth</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>solvers-spi</artifactId>
  <description>What a solver jar implements, and the use cases that run a request.</description>

  <properties>
    <!-- Mockito attaches an agent to the JVM of the tests. -->
    <argLine>-XX:+EnableDynamicAgentLoading</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.breadth</groupId>
      <artifactId>domain</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <!-- For the contract tests, which solver authors run with their own JUnit. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
