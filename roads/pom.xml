<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.flagstar</groupId>
    <artifactId>flagstar-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>flagstar-roads</artifactId>
  <description>Reads roads from OpenStreetMap or from a layer of lines, and finds the costs of travel along them.</description>

  <dependencies>
    <dependency>
      <groupId>org.flagstar</groupId>
      <artifactId>flagstar-placement</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flagstar</groupId>
      <artifactId>flagstar-gis</artifactId>
    </dependency>
    <dependency>
      <groupId>com.graphhopper</groupId>
      <artifactId>graphhopper-core</artifactId>
      <!-- Only its import is used: not its compiler of models, its heights, its legal speeds or its GPX. -->
      <exclusions>
        <exclusion>
          <groupId>org.codehaus.janino</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.apache.xmlgraphics</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>de.westnordost</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.jetbrains.kotlin</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>com.fasterxml.jackson.dataformat</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.google.protobuf</groupId>
      <artifactId>protobuf-java</artifactId>
    </dependency>
    <dependency>
      <!-- For GraphHopper's own routes, which the tests compare with. -->
      <groupId>org.codehaus.janino</groupId>
      <artifactId>janino</artifactId>
      <version>3.1.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
