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
  </dependencies>
</project>
