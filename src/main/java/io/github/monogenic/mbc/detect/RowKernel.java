package io.github.monogenic.mbc.detect;

/** Runs a cascade on a row of windows. Every implementation gives the same bits. */
interface RowKernel {
  /** The most windows that a kernel takes at once. Rows are padded to a multiple of it. */
  int LANES = 8;

  /** The vector kernel where the JVM has the module, else the plain one. */
  RowKernel FASTEST = fastest();

  /**
   * Fills in the depths and margins of a row from its contrasts, given its first window's index.
   */
  void classify(Classifier classifier, float[] sums, int origin, Row row);

  private static RowKernel fastest() {
    if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
      return new PlainRowKernel();
    }
    try {
      return Class.forName(RowKernel.class.getPackageName() + ".VectorRowKernel")
          .asSubclass(RowKernel.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException | LinkageError e) {
      return new PlainRowKernel();
    }
  }
}
