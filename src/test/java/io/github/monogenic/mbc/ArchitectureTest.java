package io.github.monogenic.mbc;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "io.github.monogenic.mbc";
  private static final String CLI = ROOT + ".cli..";
  private static final List<String> ORDER =
      List.of(
          ".work..",
          ".internal..",
          ".image..",
          ".core..",
          ".detect..",
          ".coding..",
          ".pca..",
          ".bfld..",
          ".match..",
          "",
          ".eval..",
          ".cli..");
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages(ROOT);

  @Test
  void aPackageDependsOnlyOnThoseBeforeIt() {
    assertThat(CLASSES).allMatch(resideInAnyPackage(from(0)));
    for (int i = 0; i < ORDER.size() - 1; i++) {
      noClasses()
          .that()
          .resideInAPackage(ROOT + ORDER.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(from(i + 1))
          .check(CLASSES);
    }
  }

  @Test
  void theLibraryPrintsNothingAndNeedsNoneOfTheCommandLinesLibraries() {
    noClasses().that().resideOutsideOfPackage(CLI).should(ACCESS_STANDARD_STREAMS).check(CLASSES);
    noClasses()
        .that()
        .resideOutsideOfPackage(CLI)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "picocli..", "me.tongfei..", "com.google..", "org.jfree..", "com.samskivert..")
        .check(CLASSES);
  }

  @Test
  void noDependencysTypeIsInTheApi() {
    assertThat(
            CLASSES.stream()
                .filter(resideInAnyPackage(CLI, ROOT + ".internal..").negate())
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                .filter(type -> !type.isPrimitive())
                .map(JavaClass::getName))
        .isNotEmpty()
        .allMatch(name -> name.startsWith("java.") || name.startsWith(ROOT));
  }

  private static String[] from(int first) {
    return ORDER.stream().skip(first).map(name -> ROOT + name).toArray(String[]::new);
  }
}
