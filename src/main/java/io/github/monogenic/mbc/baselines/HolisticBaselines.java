package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.pca.Pca;

/**
 * The baselines that describe a face as a whole. All see it as the one-stage preset frames and
 * preprocesses it.
 *
 * <pre>{@code
 * Result result = Protocol.enrolling(5, faces).trainAndEvaluate(HolisticBaselines.gaborLda());
 * }</pre>
 *
 * <p>Each is immutable and thread-safe, and trains on the calling thread from at most {@value
 * Pca#MAX_SAMPLES} images.
 */
public final class HolisticBaselines {
  private static final int EIGENFACES = 50;
  private static final int KERNEL_DEGREE = 2;
  private static final int GABOR_COMPONENTS = 300;
  private static final double LDA_RIDGE = 0.1;

  private HolisticBaselines() {}

  /** Eigenface: the first 50 principal components of the pixels, compared by cosine. */
  public static Trainer eigenface() {
    return new PrincipalComponents(Pixels::vector, EIGENFACES);
  }

  /** Kernel Eigenface: the same with a quadratic kernel. */
  public static Trainer kernelEigenface() {
    return new KernelEigenface(EIGENFACES, KERNEL_DEGREE);
  }

  /** Gabor-PCA: the first 300 principal components of the 40 Gabor magnitudes, by cosine. */
  public static Trainer gaborPca() {
    return new PrincipalComponents(new GaborFeatures(), GABOR_COMPONENTS);
  }

  /**
   * Gabor-LDA: Fisher's discriminants among Gabor-PCA's components. It needs at least three people,
   * and two images of one of them.
   */
  public static Trainer gaborLda() {
    return new Discriminants(new GaborFeatures(), GABOR_COMPONENTS, LDA_RIDGE);
  }

  /**
   * Gabor RCM: covariances of position and the 40 Gabor magnitudes, over the face and its four
   * halves. It needs no training, but a comparison solves five 42x42 eigenproblems.
   */
  public static Recognizer<?> gaborRcm() {
    return new GaborRcm();
  }
}
