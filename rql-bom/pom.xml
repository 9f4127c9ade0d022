<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: importing this must not bring in the build's versions of Jackson, JUnit and others. -->
  <groupId>org.rql4j</groupId>
  <artifactId>rql-bom</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>

  <description>The versions of all RQL libraries.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.rql4j</groupId>
        <artifactId>rql-contracts</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.rql4j</groupId>
        <artifactId>rql-parser</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.rql4j</groupId>
        <artifactId>rql-format</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.rql4j</groupId>
        <artifactId>rql-execution</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.rql4j</groupId>
        <artifactId>rql-mcp</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.rql4j</groupId>
        <artifactId>rql-langchain4j</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.rql4j</groupId>
        <artifactId>rql-jme</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.rql4j</groupId>
        <artifactId>rql-jvm</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.rql4j</groupId>
        <artifactId>rql-spring</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.rql4j</groupId>
        <artifactId>rql-spring-boot-starter</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.rql4j</groupId>
        <artifactId>rql-conformance</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>
