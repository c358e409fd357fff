<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.monogenic</groupId>
    <artifactId>mbc-consumers</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mbc-comparison</artifactId>
  <description>A test that writes a report.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.monogenic</groupId>
      <artifactId>mbc</artifactId>
      <version>${project.version}</version>
      <classifier>report</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
