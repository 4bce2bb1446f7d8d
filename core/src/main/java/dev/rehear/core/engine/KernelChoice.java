package dev.rehear.core.engine;

/**
 * Chooses the kernels once. The Vector API class is loaded by name, as its module may be absent.
 */
final class KernelChoice {
  static final Kernels BEST = choose();

  private KernelChoice() {}

  private static Kernels choose() {
    var vectorApi = ModuleLayer.boot().findModule("jdk.incubator.vector");
    if (vectorApi.isEmpty()) {
      return new PlainKernels("start Java with --add-modules jdk.incubator.vector for more speed");
    }
    // Without the top-tier compiler, every vector operation would allocate.
    String mode = System.getProperty("java.vm.info", "");
    if (mode.contains("emulated-client") || mode.contains("interpreted")) {
      return new PlainKernels("the C2 compiler is off");
    }
    try {
      KernelChoice.class.getModule().addReads(vectorApi.get());
      Kernels kernels =
          Class.forName(KernelChoice.class.getPackageName() + ".VectorKernels")
              .asSubclass(Kernels.class)
              .getDeclaredConstructor()
              .newInstance();
      return kernels.vectorised() ? kernels : new PlainKernels("this CPU's vectors are too short");
    } catch (ReflectiveOperationException | LinkageError e) {
      return new PlainKernels("this JVM's Vector API is not the expected one");
    }
  }
}
