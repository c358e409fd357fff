package io.github.monogenic.mbc.internal.kernels;

import java.lang.reflect.Constructor;
import java.util.Optional;

/** Finds code that needs the incubating vector module, which a JVM has only when asked. */
public final class Vectors {
  private Vectors() {}

  /** An instance of a class in an interface's package, if the module is present. */
  public static <T> Optional<T> load(Class<T> type, String simpleName) {
    Optional<Module> vectors = ModuleLayer.boot().findModule("jdk.incubator.vector");
    if (vectors.isEmpty()) {
      return Optional.empty();
    }
    try {
      Class<?> found = Class.forName(type.getPackageName() + "." + simpleName);
      Constructor<?> constructor = found.getDeclaredConstructor();
      constructor.setAccessible(true);
      return Optional.of(type.cast(constructor.newInstance()));
    } catch (ReflectiveOperationException | LinkageError e) {
      // An incubating API may change under us; the plain code gives the same results.
      return Optional.empty();
    }
  }
}
