<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rehear</groupId>
    <artifactId>rehear</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>rehear-vectors</artifactId>
  <description>English word vectors for training, derived from all-MiniLM-L6-v2 (Apache-2.0) and bge-small-en-v1.5 (MIT).</description>
</project>
