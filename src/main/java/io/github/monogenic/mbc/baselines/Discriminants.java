package io.github.monogenic.mbc.baselines;

import static java.util.stream.Collectors.groupingBy;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.pca.Pca;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Fisher's linear discriminants of a face's features, found among their principal components and
 * compared by cosine. Immutable and thread-safe.
 *
 * @param components the most principal components to look among
 * @param ridge what is added to the scatter within people, as a share of its mean eigenvalue
 */
record Discriminants(Function<Face, float[]> features, int components, double ridge)
    implements Trainer {
  @Override
  public Projection train(List<? extends LabelledFace> faces) {
    check(faces);
    List<float[]> samples = faces.stream().map(LabelledFace::face).map(features).toList();
    Pca pca = Pca.train(samples, components);
    DMatrixRMaj axes =
        axes(
            samples.stream().map(pca::project).toList(),
            faces.stream().map(LabelledFace::person).toList());
    return new Projection(
        face -> Matrices.times(axes, Matrices.column(pca.project(features.apply(face)))));
  }

  @Override
  public void check(List<? extends LabelledFace> faces) {
    long people = faces.stream().map(LabelledFace::person).distinct().count();
    if (people < 3 || people == faces.size()) {
      throw new IllegalArgumentException(
          "LDA needs at least 3 people, and 2 images of one of them, but has %d images of %d people"
              .formatted(faces.size(), people));
    }
    Pca.requireTrainable(faces.size());
  }

  /** A row for each discriminant of samples whose mean is 0, the best first. */
  DMatrixRMaj axes(List<float[]> samples, List<String> people) {
    int length = samples.get(0).length;
    DMatrixRMaj within = new DMatrixRMaj(length, length);
    DMatrixRMaj between = new DMatrixRMaj(length, length);
    var groups = IntStream.range(0, samples.size()).boxed().collect(groupingBy(people::get));
    for (List<Integer> own : groups.values()) {
      DMatrixRMaj mean = new DMatrixRMaj(length, 1);
      own.forEach(
          i -> CommonOps_DDRM.addEquals(mean, 1.0 / own.size(), Matrices.column(samples.get(i))));
      CommonOps_DDRM.multAddTransB(own.size(), mean, mean, between);
      for (int i : own) {
        DMatrixRMaj offset = CommonOps_DDRM.subtract(Matrices.column(samples.get(i)), mean, null);
        CommonOps_DDRM.multAddTransB(offset, offset, within);
      }
    }
    if (CommonOps_DDRM.trace(within) <= 1e-9 * CommonOps_DDRM.trace(between)) {
      throw new IllegalArgumentException("LDA needs two images of one person that differ");
    }
    DMatrixRMaj whitener = Matrices.whitener(Matrices.addRidge(within, ridge));
    var eigen = Matrices.decompose(Matrices.transform(whitener, between), true);
    double[][] leading =
        Matrices.largestFirst(eigen)
            .limit(groups.size() - 1)
            .map(i -> eigen.getEigenVector(i).data)
            .toArray(double[][]::new);
    return CommonOps_DDRM.mult(new DMatrixRMaj(leading), whitener, null);
  }
}
