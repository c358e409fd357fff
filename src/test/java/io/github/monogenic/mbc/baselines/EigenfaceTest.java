package io.github.monogenic.mbc.baselines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EigenfaceTest {
  private static final SyntheticFaces FACES = new SyntheticFaces(7);
  private static final List<LabelledFace> TRAINING = FACES.crops(5, 2);

  /** All components keep the training faces' angles about their mean, in the kernel's space. */
  @ParameterizedTest
  @ValueSource(ints = {0, 2, 3})
  void allComponentsKeepTheAngles(int degree) {
    List<float[]> vectors = TRAINING.stream().map(face -> Pixels.vector(face.face())).toList();
    int n = vectors.size();
    DMatrixRMaj kernel = new DMatrixRMaj(n, n);
    DMatrixRMaj centring = CommonOps_DDRM.identity(n);
    CommonOps_DDRM.add(centring, -1.0 / n);
    for (int i = 0; i < n * n; i++) {
      float[] a = vectors.get(i / n);
      float[] b = vectors.get(i % n);
      double dot = IntStream.range(0, a.length).mapToDouble(at -> a[at] * b[at]).sum();
      kernel.set(i, degree == 0 ? dot : Math.pow(1 + dot / a.length, degree));
    }
    DMatrixRMaj gram =
        CommonOps_DDRM.mult(centring, CommonOps_DDRM.mult(kernel, centring, null), null);
    Projection trained =
        degree == 0
            ? new PrincipalComponents(Pixels::vector, n).train(TRAINING)
            : new KernelEigenface(n, degree).train(TRAINING);
    for (int i = 1; i < n; i++) {
      assertThat(score(trained, TRAINING.get(0).face(), TRAINING.get(i).face()))
          .isCloseTo(gram.get(0, i) / Math.sqrt(gram.get(0, 0) * gram.get(i, i)), within(0.015));
    }
  }

  @Test
  void aLinearKernelGivesEigenfacesOnUnseenFaces() {
    Projection plain = new PrincipalComponents(Pixels::vector, 4).train(TRAINING);
    Projection kernel = new KernelEigenface(4, 1).train(TRAINING);
    Face probe = Face.ofCrop(FACES.crop(9, 0));
    for (LabelledFace known : TRAINING) {
      assertThat(score(kernel, probe, known.face()))
          .isCloseTo(score(plain, probe, known.face()), within(0.01));
    }
  }

  private static double score(Projection method, Face a, Face b) {
    return method.similarity(method.extract(a), method.extract(b));
  }
}
