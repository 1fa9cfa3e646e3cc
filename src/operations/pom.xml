<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dovetail</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>operations</artifactId>
  <description>What a user can ask for, as calls that every front shares.</description>

  <dependencies>
    <dependency>
      <groupId>dovetail</groupId>
      <artifactId>model</artifactId>
    </dependency>
    <dependency>
      <groupId>dovetail</groupId>
      <artifactId>search</artifactId>
    </dependency>
    <dependency>
      <groupId>dovetail</groupId>
      <artifactId>reference</artifactId>
    </dependency>
    <dependency>
      <groupId>dovetail</groupId>
      <artifactId>solver-dlx</artifactId>
    </dependency>
    <dependency>
      <groupId>dovetail</groupId>
      <artifactId>formats</artifactId>
    </dependency>
    <dependency>
      <groupId>dovetail</groupId>
      <artifactId>puzzles</artifactId>
    </dependency>
    <dependency>
      <groupId>dovetail</groupId>
      <artifactId>comparison</artifactId>
    </dependency>
    <dependency>
      <groupId>dovetail</groupId>
      <artifactId>model</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Mutation testing of the code that the back ends share: see docs/independence.md. -->
    <profile>
      <id>mutation</id>
      <properties>
        <targetClasses>dovetail.split.*,dovetail.placement.*,dovetail.symmetry.*,dovetail.model.Residual,dovetail.model.Piece,dovetail.model.Shape,dovetail.model.ColouredShape,dovetail.model.Transform,dovetail.model.Lattice,dovetail.model.Periods</targetClasses>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <crossModule>true</crossModule>
              <targetTests>dovetail.operations.harness.MutationOracle</targetTests>
              <!-- These only guess sizes, or read and write text. -->
              <excludedClasses>dovetail.split.TreeSizeSampler*</excludedClasses>
              <excludedMethods>toString,drawn</excludedMethods>
              <!-- Each mutant discards compiled code, so the optimising compiler would never repay its time. -->
              <jvmArgs>-XX:TieredStopAtLevel=1,-XX:+UseSerialGC,-Xmx256m</jvmArgs>
              <parseSurefireConfig>false</parseSurefireConfig>
              <!-- A mutant that is only slow, on a busy machine, must not count as killed. -->
              <timeoutFactor>6</timeoutFactor>
              <outputFormats>HTML,XML</outputFormats>
            </configuration>
            <executions>
              <execution>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
