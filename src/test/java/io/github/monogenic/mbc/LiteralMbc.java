package io.github.monogenic.mbc;

import io.github.monogenic.mbc.image.GrayImage;
import java.util.Random;

/** The equations read slowly and literally, in doubles. It shares no code with the library. */
public final class LiteralMbc {
  private LiteralMbc() {}

  /** One scale's responses, by row and column. */
  public static final class Signal {
    public final double[][] f;
    public final double[][] fx;
    public final double[][] fy;

    Signal(double[][] f, double[][] fx, double[][] fy) {
      this.f = f;
      this.fx = fx;
      this.fy = fy;
    }

    public double amplitude(int x, int y) {
      return Math.sqrt(f[y][x] * f[y][x] + fx[y][x] * fx[y][x] + fy[y][x] * fy[y][x]);
    }

    public double phase(int x, int y) {
      double sign = fx[y][x] > 0 ? 1 : -1;
      return wrap(-sign * Math.atan2(Math.hypot(fx[y][x], fy[y][x]), f[y][x]));
    }

    public double orientation(int x, int y) {
      return wrap(Math.atan2(fy[y][x], fx[y][x]));
    }
  }

  /** Seeded noise, in which no two values tie. */
  public static GrayImage noise(int width, int height, long seed) {
    Random random = new Random(seed);
    float[] pixels = new float[width * height];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = 255 * random.nextFloat();
    }
    return GrayImage.of(width, height, pixels);
  }

  /** Eq. 8, 9 and 11, on a direct DFT. */
  public static Signal signal(GrayImage image, double wavelength, double sigmaRatio) {
    int w = image.width();
    int h = image.height();
    double[][][] pixels = new double[h][w][2];
    for (int y = 0; y < h; y++) {
      for (int x = 0; x < w; x++) {
        pixels[y][x][0] = image.at(x, y);
      }
    }
    double[][][] spectrum = dft(dft(pixels, -1), -1);
    double[][][][] filtered = new double[3][h][w][];
    for (int l = 0; l < h; l++) {
      for (int k = 0; k < w; k++) {
        double u = (double) (2 * k < w ? k : k - w) / w;
        double v = (double) (2 * l < h ? l : l - h) / h;
        double r = Math.hypot(u, v);
        double g =
            Math.exp(
                -Math.pow(Math.log(r * wavelength), 2) / (2 * Math.pow(Math.log(sigmaRatio), 2)));
        double re = spectrum[l][k][0] * g / (w * h);
        double im = spectrum[l][k][1] * g / (w * h);
        double hx = r == 0 ? 0 : u / r;
        double hy = r == 0 ? 0 : v / r;
        filtered[0][l][k] = new double[] {re, im};
        filtered[1][l][k] = new double[] {hx * im, -hx * re};
        filtered[2][l][k] = new double[] {hy * im, -hy * re};
      }
    }
    return new Signal(realPart(filtered[0]), realPart(filtered[1]), realPart(filtered[2]));
  }

  /** Eq. 13 to 20, for component 'A', 'P' or 'O'. */
  public static int code(Signal s, char component, int x, int y, int radius) {
    int code = (s.fx[y][x] <= 0 ? 512 : 0) + (s.fy[y][x] <= 0 ? 256 : 0);
    for (int bit = 0; bit < 8; bit++) {
      int nx = x + (int) Math.round(radius * Math.cos(bit * Math.PI / 4));
      int ny = y - (int) Math.round(radius * Math.sin(bit * Math.PI / 4));
      boolean set =
          switch (component) {
            case 'A' -> s.amplitude(nx, ny) >= s.amplitude(x, y);
            case 'P' -> quarter(s.phase(nx, ny)) != quarter(s.phase(x, y));
            default -> quarter(s.orientation(nx, ny)) != quarter(s.orientation(x, y));
          };
      code += set ? 1 << bit : 0;
    }
    return code;
  }

  /** The paper preset's histograms (Eq. 21), by component, block and bin. */
  public static int[][][] paperHistograms(GrayImage face) {
    int[][][] counts = new int[3][16][4 * 3 * 1024];
    for (int scale = 0; scale < 3; scale++) {
      Signal signal = signal(face, 4 * Math.pow(1.7, scale), 0.64);
      for (int component = 0; component < 3; component++) {
        int radius = component == 0 ? 3 : 4;
        int w = face.width() - 2 * radius;
        int h = face.height() - 2 * radius;
        for (int y = 0; y < h; y++) {
          for (int x = 0; x < w; x++) {
            int row = y * 8 / h;
            int column = x * 8 / w;
            int code = code(signal, "APO".charAt(component), x + radius, y + radius, radius);
            int region = row % 2 * 2 + column % 2;
            counts[component][row / 2 * 4 + column / 2][(region * 3 + scale) * 1024 + code]++;
          }
        }
      }
    }
    return counts;
  }

  /** Eq. 22 over the total count. */
  public static double intersection(int[][] a, int[][] b) {
    double shared = 0;
    double total = 0;
    for (int block = 0; block < a.length; block++) {
      for (int bin = 0; bin < a[block].length; bin++) {
        shared += Math.min(a[block][bin], b[block][bin]);
        total += a[block][bin];
      }
    }
    return shared / total;
  }

  private static int quarter(double angle) {
    return (int) (angle / (Math.PI / 2));
  }

  private static double wrap(double angle) {
    return angle < 0 ? angle + 2 * Math.PI : angle;
  }

  private static double[][] realPart(double[][][] spectrum) {
    double[][][] image = dft(dft(spectrum, 1), 1);
    double[][] real = new double[image.length][image[0].length];
    for (int y = 0; y < real.length; y++) {
      for (int x = 0; x < real[y].length; x++) {
        real[y][x] = image[y][x][0];
      }
    }
    return real;
  }

  /** Transforms each row and transposes, so that twice is the 2-D transform. */
  private static double[][][] dft(double[][][] in, int sign) {
    int n = in[0].length;
    double[][][] out = new double[n][in.length][2];
    for (int k = 0; k < n; k++) {
      for (int x = 0; x < n; x++) {
        double cos = Math.cos(2 * Math.PI * k * x / n);
        double sin = sign * Math.sin(2 * Math.PI * k * x / n);
        for (int row = 0; row < in.length; row++) {
          out[k][row][0] += in[row][x][0] * cos - in[row][x][1] * sin;
          out[k][row][1] += in[row][x][0] * sin + in[row][x][1] * cos;
        }
      }
    }
    return out;
  }
}
