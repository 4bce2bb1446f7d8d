package dev.rehear.it;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.ObjectInputStream;
import java.nio.charset.Charset;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Locale;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Which module may use which, and what the library never uses. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(place -> !place.contains("/fastutil/")) // the copy in features' jar
          .importPackages("dev.rehear");

  private static final String API = "dev.rehear";
  private static final String FEATURES = "dev.rehear.features..";
  private static final String CORE = "dev.rehear.core..";
  private static final String TRAINING = "dev.rehear.training..";
  private static final String FORMATS = "dev.rehear.formats..";
  private static final String FASTUTIL = "it.unimi.dsi.fastutil..";
  private static final String[] LIBRARY = {API, FEATURES, CORE, TRAINING, FORMATS};

  @Test
  void packagesFormNoCycles() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void theDefaultMethodKnowsNothingOfThePapers() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.rehear.core.pipeline..", "dev.rehear.core.engine..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..papers..")
        .check(PRODUCT);
  }

  @Test
  void featuresUseOnlyFastutil() {
    assertUsesOnly(FEATURES, FASTUTIL);
  }

  @Test
  void coreUsesOnlyFeatures() {
    assertUsesOnly(API, CORE, FEATURES);
    assertUsesOnly(CORE, API, FEATURES, FASTUTIL, "jdk.incubator.vector");
  }

  @Test
  void trainingReadsNoFormats() {
    assertUsesOnly(
        TRAINING,
        API,
        CORE,
        FEATURES,
        FASTUTIL,
        "org.eclipse.collections..",
        "dev.rehear.vectors",
        "com.ibm.icu..",
        "de.bwaldvogel..",
        "libsvm");
  }

  @Test
  void formatsUseOnlyThePublicApiAndTheirParsers() {
    assertUsesOnly(
        FORMATS,
        API,
        "com.fasterxml.jackson.core..",
        "org.yaml..",
        "org.apache.commons..",
        "javax.xml..",
        "org.w3c.dom",
        "org.xml.sax..");
  }

  @Test
  void theServerUsesOnlyWhatAnyHostCanAndItsLibraries() {
    assertUsesOnly(
        "dev.rehear.serve",
        API,
        "dev.rehear.formats",
        "org.eclipse.jetty..",
        "io.prometheus..",
        "com.fasterxml.jackson.core..");
  }

  @Test
  void theCommandsUseOnlyWhatAnyHostCan() {
    noClasses()
        .that()
        .resideInAPackage("dev.rehear.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(FEATURES, CORE, "dev.rehear.training.*..", "dev.rehear.formats.*..")
        .check(PRODUCT);
  }

  @Test
  void nothingIsDeserialisedOrTiedToAThread() {
    noClasses()
        .that()
        .resideInAnyPackage(LIBRARY)
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ObjectInputStream.class, ThreadLocal.class)
        .check(PRODUCT);
  }

  @Test
  void theLibraryReadsNeitherTheClockNorTheMachinesDefaults() {
    noClasses()
        .that()
        .resideInAnyPackage(LIBRARY)
        .should()
        .callMethod(LocalDate.class, "now")
        .orShould()
        .callMethod(Instant.class, "now")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(ZoneId.class, "systemDefault")
        .orShould()
        .callMethod(TimeZone.class, "getDefault")
        .orShould()
        .callMethod(Locale.class, "getDefault")
        .orShould()
        .callMethod(Charset.class, "defaultCharset")
        .orShould()
        .callMethod(String.class, "toLowerCase")
        .orShould()
        .callMethod(String.class, "toUpperCase")
        .orShould()
        .callMethod(String.class, "getBytes")
        .check(PRODUCT);
  }

  private static void assertUsesOnly(String module, String... others) {
    Stream<String> always = Stream.of(module, "java..", "org.jspecify..");
    classes()
        .that()
        .resideInAPackage(module)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(Stream.concat(always, Stream.of(others)).toArray(String[]::new))
        .check(PRODUCT);
  }
}
