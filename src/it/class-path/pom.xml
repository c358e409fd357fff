<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.monogenic</groupId>
    <artifactId>mbc-consumers</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mbc-class-path</artifactId>
  <description>A program on the class path, and what the library costs its host.</description>
</project>
