<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.costlint</groupId>
    <artifactId>costlint-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>linter-lsp</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.costlint</groupId>
      <artifactId>linter-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.lsp4j</groupId>
      <artifactId>org.eclipse.lsp4j</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>dev.costlint</groupId>
      <artifactId>rules</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
