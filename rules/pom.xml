<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.costlint</groupId>
    <artifactId>costlint-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>rules</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.costlint</groupId>
      <artifactId>linter-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
