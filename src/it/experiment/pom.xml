<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.monogenic</groupId>
    <artifactId>mbc-consumers</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mbc-experiment</artifactId>
  <description>A JUnit experiment with a coder of its own.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.monogenic</groupId>
      <artifactId>mbc</artifactId>
      <version>${project.version}</version>
      <classifier>baselines</classifier>
    </dependency>
  </dependencies>
</project>
