package dev.breadth.cli.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.breadth.cli.Breadth;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The public API as the compiled classes have it, in the form of {@code api.txt}. */
final class Api {
  static final Path FILE = Breadth.PROJECT.resolve("api.txt");

  private static final String PREAMBLE =
      """
      # The public API: each type, and its members. Plugin jars see those under dev.breadth.domain and dev.breadth.spi.
      # After a change that is meant, write this file anew, and add what users gain or must do to the changelog:
      #   mvn -Dquick test -pl adapters-cli -am -Dtest=ApiTest -Dsurefire.failIfNoSpecifiedTests=false -Dapi.update
      """;

  /**
   * Every package of the domain and the SPI, and the top package of each solver and of the file
   * adapter.
   */
  static final DescribedPredicate<JavaClass> PACKAGES =
      resideInAnyPackage(
          Layers.DOMAIN,
          Layers.SPI,
          "dev.breadth.file",
          "dev.breadth.graph",
          "dev.breadth.grid",
          "dev.breadth.cleaner",
          "dev.breadth.line");

  private Api() {}

  static List<Class<?>> types(JavaClasses classes) {
    return classes.stream()
        .filter(PACKAGES)
        .filter(Api::isExposed)
        .<Class<?>>map(JavaClass::reflect)
        .sorted(Comparator.comparing(Class::getName))
        .toList();
  }

  static boolean isExposed(JavaClass type) {
    return isExposed(type.getModifiers())
        && type.getEnclosingClass().map(Api::isExposed).orElse(true);
  }

  static boolean isExposed(Set<JavaModifier> modifiers) {
    return (modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED))
        && !modifiers.contains(JavaModifier.SYNTHETIC);
  }

  static String listing(JavaClasses classes) {
    StringBuilder text = new StringBuilder(PREAMBLE);
    for (Class<?> type : types(classes)) {
      Stream<Type> supertypes =
          Stream.concat(
              Stream.ofNullable(type.getGenericSuperclass()),
              Stream.of(type.getGenericInterfaces()));
      text.append('\n').append(type.getName()).append(' ').append(kind(type));
      supertypes
          .filter(parent -> parent != Object.class && parent != Record.class && !type.isEnum())
          .forEach(parent -> text.append(", ").append(shortened(parent.getTypeName())));
      text.append('\n');
      members(type)
          .map(Api::shortened)
          .map(member ->
              member
                  .replace(" " + shortened(type.getName()) + ".", " ")
                  .replaceFirst("^public ", ""))
          .sorted()
          .forEach(member -> text.append("  ").append(member).append('\n'));
    }
    return text.toString();
  }

  private static String kind(Class<?> type) {
    String modifier =
        type.isSealed() ? "sealed " : Modifier.isFinal(type.getModifiers()) ? "final " : "";
    return type.isEnum()
        ? "enum"
        : type.isRecord() ? "record" : modifier + (type.isInterface() ? "interface" : "class");
  }

  private static Stream<String> members(Class<?> type) {
    Stream<String> fields =
        Stream.of(type.getDeclaredFields())
            .filter(Api::isListed)
            .map(java.lang.reflect.Field::toGenericString);
    return Stream.concat(
        fields,
        Stream.<Executable>concat(
                Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
            .filter(Api::isListed)
            .map(Executable::toGenericString));
  }

  /** Every object has equals, hashCode and toString. */
  private static boolean isListed(Member member) {
    return (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
        && !member.isSynthetic()
        && !List.of("equals", "hashCode", "toString").contains(member.getName());
  }

  /** Without packages, which no two types need to be told apart. */
  private static String shortened(String signature) {
    return signature.replaceAll("\\b(?:java|dev|org)(?:\\.[a-z]+)+\\.(?=[A-Z])", "");
  }
}
