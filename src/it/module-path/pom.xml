<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.monogenic</groupId>
    <artifactId>mbc-consumers</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mbc-module-path</artifactId>
  <description>A named module that requires the library.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.monogenic</groupId>
      <artifactId>mbc</artifactId>
      <version>${project.version}</version>
      <classifier>baselines</classifier>
    </dependency>
    <dependency>
      <groupId>io.github.monogenic</groupId>
      <artifactId>mbc</artifactId>
      <version>${project.version}</version>
      <classifier>report</classifier>
    </dependency>
  </dependencies>
</project>
