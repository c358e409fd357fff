package io.github.monogenic.mbc;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "io.github.monogenic.mbc";
  private static final String INTERNAL = ROOT + ".internal..";
  private static final String CLI = ROOT + ".cli..";
  private static final String REPORT = ROOT + ".report..";
  private static final String BASELINES = ROOT + ".baselines..";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages(ROOT);

  /** A public package and its machinery of the same name count as one. */
  @Test
  void noPackagesDependOnEachOtherInACycle() {
    slices()
        .assignedFrom(
            new SliceAssignment() {
              @Override
              public SliceIdentifier getIdentifierOf(JavaClass type) {
                return type.getName().startsWith(ROOT)
                    ? SliceIdentifier.of(type.getPackageName().replace(".internal", ""))
                    : SliceIdentifier.ignore();
              }

              @Override
              public String getDescription() {
                return "packages";
              }
            })
        .should()
        .beFreeOfCycles()
        .check(CLASSES);
  }

  @Test
  void theLibraryPrintsNothingAndNeedsNothingOfTheOtherJars() {
    noClasses().that().resideOutsideOfPackage(CLI).should(ACCESS_STANDARD_STREAMS).check(CLASSES);
    noClasses()
        .that()
        .resideOutsideOfPackages(CLI, REPORT, BASELINES)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            CLI,
            REPORT,
            BASELINES,
            "picocli..",
            "me.tongfei..",
            "com.google..",
            "org.knowm..",
            "com.samskivert..")
        .check(CLASSES);
  }

  @Test
  void theOtherJarsUseOnlyTheApi() {
    noClasses()
        .that()
        .resideInAnyPackage(CLI, REPORT, BASELINES)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(INTERNAL)
        .check(CLASSES);
  }

  @Test
  void theApiMentionsNoInternalTypeAndNoDependencys() {
    assertThat(
            CLASSES.stream()
                .filter(resideInAnyPackage(CLI, INTERNAL).negate())
                .filter(ArchitectureTest::isApi)
                .flatMap(
                    type ->
                        typesShownBy(type)
                            .map(shown -> Map.entry(type.getName(), shown.getBaseComponentType())))
                .filter(shown -> !shown.getValue().isPrimitive()))
        .isNotEmpty()
        .allMatch(
            shown ->
                shown.getValue().getName().startsWith("java.")
                    || (resideInAnyPackage(ROOT + "..").test(shown.getValue())
                        && !resideInAnyPackage(INTERNAL).test(shown.getValue())
                        && isApi(shown.getValue())));
  }

  @Test
  void onlyTheStoreKnowsHowBytesAreLaidOut() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + ".internal.store")
        .should()
        .callMethodWhere(
            DescribedPredicate.describe(
                "reading or writing a stored value",
                call -> call.getTargetOwner().getSimpleName().matches("Binary(Reader|Writer)")))
        .check(CLASSES);
  }

  private static boolean isApi(JavaClass type) {
    return isVisible(type) && type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(true);
  }

  private static boolean isVisible(HasModifiers part) {
    return part.getModifiers().contains(JavaModifier.PUBLIC)
        || part.getModifiers().contains(JavaModifier.PROTECTED);
  }

  private static Stream<JavaClass> typesShownBy(JavaClass type) {
    Stream<JavaType> parents =
        Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream());
    return Stream.concat(
        parents.flatMap(parent -> parent.getAllInvolvedRawTypes().stream()),
        type.getMembers().stream()
            .filter(ArchitectureTest::isVisible)
            .flatMap(member -> member.getAllInvolvedRawTypes().stream()));
  }
}
