<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.rql4j</groupId>
    <artifactId>rql-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>rql-conformance</artifactId>
  <description>Runs golden vectors against the engine.</description>

  <dependencies>
    <dependency>
      <groupId>org.rql4j</groupId>
      <artifactId>rql-execution</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>3.0.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Mutation testing of the engine by the vectors; see docs/conformance.md. -->
    <profile>
      <id>pit</id>
      <properties>
        <pit.classes>org.rql4j.internal.value.*,org.rql4j.internal.coerce.*,org.rql4j.internal.mutate.*</pit.classes>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <crossModule>true</crossModule>
              <targetClasses>${pit.classes}</targetClasses>
              <targetTests>org.rql4j.conformance.VectorsTest,org.rql4j.conformance.*RulesTest</targetTests>
              <excludedGroups>repeated</excludedGroups>
              <jvmArgs>-Drql.root=${maven.multiModuleProjectDirectory},-XX:TieredStopAtLevel=1,-XX:+UseSerialGC,-Xmx512m</jvmArgs>
              <outputFormats>CSV,HTML</outputFormats>
              <timeoutConstant>1500</timeoutConstant>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
