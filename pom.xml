<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.rql4j</groupId>
  <artifactId>rql-parent</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>

  <name>RQL for Java</name>
  <description>Query and safely change the live objects of a running JVM.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <modules>
    <module>rql-bom</module>
    <module>rql-contracts</module>
    <module>rql-parser</module>
    <module>rql-format</module>
    <module>rql-execution</module>
    <module>integrations/jme</module>
    <module>integrations/mcp</module>
    <module>integrations/langchain4j</module>
    <module>integrations/spring</module>
    <module>integrations/spring-boot-starter</module>
    <module>integrations/jvm</module>
    <module>integrations/agent</module>
    <module>tools/conformance</module>
    <module>tools/compatibility</module>
    <module>tools/libraries</module>
    <module>tools/benchmarks</module>
    <module>tools/fuzz</module>
    <module>tools/demo</module>
    <module>tools/spring-boot-4</module>
    <module>tools/cli</module>
    <module>tools/attach-tests</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2027-01-04T00:00:00Z</project.build.outputTimestamp>
    <antlr.version>4.13.2</antlr.version>
    <jme.version>3.8.1-stable</jme.version>
    <minie.version>9.0.3</minie.version>
    <!-- Spring Boot 4 manages Jackson 2.21, so nothing here may need a later one. -->
    <jackson.version>2.21.8</jackson.version>
    <!-- The last release that runs on JDK 17. -->
    <google-java-format.version>1.28.0</google-java-format.version>
    <mcp.version>2.2.0</mcp.version>
    <nullaway.jspecify>false</nullaway.jspecify>
    <!-- The compiler stops at the first file with a warning; -Dlint.strict=false lists them all. -->
    <lint.strict>true</lint.strict>
    <slf4j.version>2.0.20</slf4j.version>
    <!-- The oldest that is supported. Compiling against it keeps later methods out. -->
    <spring-boot.version>3.5.16</spring-boot.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>com.fasterxml.jackson.core</groupId>
        <artifactId>jackson-core</artifactId>
        <version>${jackson.version}</version>
      </dependency>
      <dependency>
        <groupId>com.fasterxml.jackson.core</groupId>
        <artifactId>jackson-databind</artifactId>
        <version>${jackson.version}</version>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-bom</artifactId>
        <version>${slf4j.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>com.tngtech.archunit</groupId>
        <artifactId>archunit</artifactId>
        <version>1.5.1</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <parameters>true</parameters>
            <compilerArgs>
              <!-- Linking each string concatenation at run time would cost the first query tens of ms. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
          <executions>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <useModulePath>false</useModulePath>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <systemPropertyVariables>
              <rql.root>${maven.multiModuleProjectDirectory}</rql.root>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <lineEndings>UNIX</lineEndings>
            <java>
              <googleJavaFormat>
                <version>${google-java-format.version}</version>
              </googleJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- The formatter check and the linters. -Dquick leaves them out. -->
    <profile>
      <id>lint</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <!--
          Checks that are off:
          ReferenceEquality: the executor compares objects by identity and never calls a host's equals.
          EnumOrdinal: the protocol compares and sorts enum entries by their number.
          MissingSummary, InvalidParam: they judge the wording of Javadoc.
          StringSplitter, JdkObsolete, JavaUtilDate: the JDK types that hosts use must be read and tested.
          InlineMeSuggester, ImmutableEnumChecker, AnnotateFormatMethod, DoNotCallSuggester: each asks for
            Error Prone's own annotations, which would be one more dependency.
          ArrayRecordComponent: internal records hold arrays for speed and are never compared.
        -->
        <errorprone.flags>-XepExcludedPaths:.*/target/generated-.* -Xep:ReferenceEquality:OFF -Xep:EnumOrdinal:OFF -Xep:MissingSummary:OFF -Xep:InvalidParam:OFF -Xep:StringSplitter:OFF -Xep:JdkObsolete:OFF -Xep:JavaUtilDate:OFF -Xep:InlineMeSuggester:OFF -Xep:ImmutableEnumChecker:OFF -Xep:AnnotateFormatMethod:OFF -Xep:DoNotCallSuggester:OFF -Xep:ArrayRecordComponent:OFF -XepOpt:NullAway:OnlyNullMarked=true</errorprone.flags>
        <errorprone.main.flags>-Xep:NullAway:ERROR -XepOpt:NullAway:JSpecifyMode=${nullaway.jspecify}</errorprone.main.flags>
        <!-- The members of a test's fixtures are there to be read by reflection, so they look unused. -->
        <errorprone.test.flags>-Xep:NullAway:OFF -Xep:UnusedMethod:OFF -Xep:UnusedVariable:OFF -Xep:EffectivelyPrivate:OFF</errorprone.test.flags>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>${lint.strict}</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne ${errorprone.flags} ${errorprone.main.flags}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne ${errorprone.flags} ${errorprone.test.flags}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!--
      A module with a THIRD-PARTY.txt bundles its libraries under a package of its own, so that they
      can clash with no version that a host has. Its own POM names them.
    -->
    <profile>
      <id>bundle</id>
      <activation>
        <file>
          <exists>${basedir}/src/main/resources/META-INF/THIRD-PARTY.txt</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <!-- The jar of an earlier build has been bundled already. -->
              <forceCreation>true</forceCreation>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <version>3.6.2</version>
            <executions>
              <execution>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <filters>
                    <filter>
                      <artifact>*:*</artifact>
                      <excludes>
                        <exclude>**/module-info.class</exclude>
                        <exclude>META-INF/services/com.*</exclude>
                        <exclude>META-INF/versions/**</exclude>
                      </excludes>
                    </filter>
                  </filters>
                  <transformers>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer"/>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                      <resource>module-info.class</resource>
                      <file>${project.build.outputDirectory}/module-info.class</file>
                    </transformer>
                  </transformers>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Adds the jars of sources and Javadoc. -->
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.4.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <doclint>all,-missing</doclint>
              <notimestamp>true</notimestamp>
              <quiet>true</quiet>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>recent-jdk</id>
      <activation>
        <jdk>[22,)</jdk>
      </activation>
      <properties>
        <!-- Spotless refuses an earlier release on JDK 25. -->
        <google-java-format.version>1.30.0</google-java-format.version>
        <!-- Older compilers hide the nullness of type arguments in class files, so NullAway refuses this mode there. -->
        <nullaway.jspecify>true</nullaway.jspecify>
      </properties>
    </profile>
  </profiles>
</project>
