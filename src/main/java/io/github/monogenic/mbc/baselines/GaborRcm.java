package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.match.Recognizer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Region covariance matrices of position and the 40 Gabor magnitudes, over the whole face and its
 * four halves. The distance is the sum over the regions, less the worst, of the root of the summed
 * squared logarithms of the generalised eigenvalues.
 *
 * <p>Immutable and thread-safe. A comparison solves five 42x42 eigenproblems.
 */
final class GaborRcm implements Recognizer<List<GaborRcm.Region>> {
  private static final int FEATURES = 2 + GaborBank.FILTERS;

  /** The magnitudes are smooth, so every second row and column is enough. */
  private static final int STEP = 2;

  private final GaborBank bank = GaborBank.reaching(0);

  /** A region's covariance, and what whitens it. */
  record Region(DMatrixRMaj covariance, DMatrixRMaj whitener) {
    static Region of(DMatrixRMaj covariance) {
      return new Region(covariance, Matrices.whitener(covariance.copy()));
    }

    double distance(Region other) {
      var eigen = Matrices.decompose(Matrices.transform(whitener, other.covariance), false);
      return Math.sqrt(
          IntStream.range(0, covariance.numRows)
              .mapToDouble(i -> Math.pow(Math.log(eigen.getEigenvalue(i).real), 2))
              .sum());
    }
  }

  @Override
  public List<Region> extract(Face face) {
    int width = bank.width() / STEP;
    int height = bank.height() / STEP;
    double[][] features = new double[FEATURES][width * height];
    Arrays.setAll(features[0], i -> (double) (i % width) / width);
    Arrays.setAll(features[1], i -> (double) (i - i % width) / width / height);
    GaborResponse response = new GaborResponse(bank, true, false);
    bank.apply(
        Pixels.padded(face.render(Pixels.FRAMING)),
        response,
        filter ->
            Arrays.setAll(
                features[2 + filter],
                i -> Math.sqrt(response.energy[STEP * (i / width * bank.width() + i % width)])));
    return Stream.<IntPredicate>of(
            i -> true,
            i -> i % width < width / 2,
            i -> i % width >= width / 2,
            i -> i / width < height / 2,
            i -> i / width >= height / 2)
        .map(
            inside ->
                Region.of(
                    covariance(
                        features, IntStream.range(0, width * height).filter(inside).toArray())))
        .toList();
  }

  @Override
  public double similarity(List<Region> probe, List<Region> known) {
    var distances =
        IntStream.range(0, probe.size())
            .mapToDouble(i -> probe.get(i).distance(known.get(i)))
            .summaryStatistics();
    return distances.getMax() - distances.getSum();
  }

  static DMatrixRMaj covariance(double[][] features, int[] pixels) {
    DMatrixRMaj centred = new DMatrixRMaj(pixels.length, features.length);
    for (int column = 0; column < features.length; column++) {
      double sum = 0;
      for (int pixel : pixels) {
        sum += features[column][pixel];
      }
      for (int row = 0; row < pixels.length; row++) {
        centred.set(row, column, features[column][pixels[row]] - sum / pixels.length);
      }
    }
    DMatrixRMaj covariance = CommonOps_DDRM.multInner(centred, null);
    CommonOps_DDRM.divide(covariance, pixels.length - 1);
    return covariance;
  }
}
