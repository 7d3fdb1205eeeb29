<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.flagstar</groupId>
    <artifactId>flagstar-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>flagstar-app</artifactId>
  <description>The command line and its local site: parses, calls and prints.</description>

  <properties>
    <documentation.skip>true</documentation.skip>
  </properties>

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
      <groupId>org.flagstar</groupId>
      <artifactId>flagstar-roads</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flagstar</groupId>
      <artifactId>flagstar-drawing</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flagstar</groupId>
      <artifactId>flagstar-coins</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flagstar</groupId>
      <artifactId>flagstar-coins-web</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- GraphHopper logs through SLF4J, which warns if it finds no logger. -->
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
        <includes>
          <include>**/version.txt</include>
        </includes>
      </resource>
      <!-- Unfiltered, as JavaScript has its own use for ${...}. -->
      <resource>
        <directory>src/main/resources</directory>
        <excludes>
          <exclude>**/version.txt</exclude>
        </excludes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <!-- Selenium must never download a browser or report its use. -->
            <SE_OFFLINE>true</SE_OFFLINE>
            <SE_AVOID_STATS>true</SE_AVOID_STATS>
            <XDG_CACHE_HOME>${project.build.directory}/cache</XDG_CACHE_HOME>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- One jar for ./flagstar: it opens faster than several, and is replaced in one step. -->
    <profile>
      <id>launcher</id>
      <activation>
        <property>
          <name>launcher.directory</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <outputFile>${launcher.directory}/flagstar.jar</outputFile>
                  <createDependencyReducedPom>false</createDependencyReducedPom>
                  <filters>
                    <filter>
                      <artifact>*:*</artifact>
                      <excludes>
                        <exclude>META-INF/MANIFEST.MF</exclude>
                        <exclude>META-INF/versions/**</exclude>
                        <exclude>module-info.class</exclude>
                      </excludes>
                    </filter>
                  </filters>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
