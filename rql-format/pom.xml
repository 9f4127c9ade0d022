<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.rql4j</groupId>
    <artifactId>rql-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>rql-format</artifactId>
  <description>Renders results as a compact table or as JSON.</description>

  <dependencies>
    <dependency>
      <groupId>org.rql4j</groupId>
      <artifactId>rql-contracts</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
