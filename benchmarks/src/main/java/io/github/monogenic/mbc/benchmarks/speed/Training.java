package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.benchmarks.opencv.Subspace;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Trainer;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;

/** From labelled crops to a model. */
final class Training {
  static final String FISHERFACES = "fisherfaces";
  static final String OURS = "mbc-f";

  private Training() {}

  static Callable<?> onOneThread(String method) throws IOException {
    List<LabelledFace> faces = Workload.training();
    Trainer trainer = method.equals(FISHERFACES) ? Subspace::fisherfaces : Workload.mbc(false);
    return () -> trainer.train(faces);
  }

  /** On all cores. Faces are drawn as they are needed, as files would be read. */
  static Callable<?> synthetic(int images, int people) {
    List<LabelledFace> faces = Workload.synthetic(images, people);
    return () -> Mbc.defaults().train(faces);
  }
}
