<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rehear</groupId>
    <artifactId>rehear</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>rehear-it</artifactId>
  <description>End-to-end tests, real recognizers and compiled examples.</description>

  <properties>
    <!-- To run one of these groups: -DexcludedGroups= -Dgroups=NAME -->
    <excludedGroups>slow</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.rehear</groupId>
      <artifactId>rehear-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>de.sciss</groupId>
      <artifactId>sphinx4-core</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>de.sciss</groupId>
      <artifactId>sphinx4-data</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <rehear.version>${project.version}</rehear.version>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <rehear.version>${project.version}</rehear.version>
            <maven.home>${maven.home}</maven.home>
            <maven.repository>${settings.localRepository}</maven.repository>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Gives the script it/fuzz its class path. -->
    <profile>
      <id>fuzz</id>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.11.0</version>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>build-classpath</goal>
                </goals>
                <configuration>
                  <outputFile>${project.build.directory}/classpath</outputFile>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
