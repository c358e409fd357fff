package io.github.monogenic.mbc.internal.kernels;

import java.lang.reflect.Constructor;
import java.util.Optional;

/** Finds code that needs the incubating vector module, which a JVM has only when asked. */
public final class Vectors {
  private Vectors() {}

  /** An instance of a class in an interface's package, if the module is present. */
  public static <T> Optional<T> load(Class<T> type, String simpleName) {
    try {
      // Asks for a class and not for the module, since Android has no modules.
      Class.forName("jdk.incubator.vector.Vector", false, type.getClassLoader());
      Class<?> found = Class.forName(type.getPackageName() + "." + simpleName);
      Constructor<?> constructor = found.getDeclaredConstructor();
      constructor.setAccessible(true);
      return Optional.of(type.cast(constructor.newInstance()));
    } catch (ReflectiveOperationException | LinkageError e) {
      // The module is absent, or its API has changed. The plain code gives the same results.
      return Optional.empty();
    }
  }
}
