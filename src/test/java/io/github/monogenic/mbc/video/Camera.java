package io.github.monogenic.mbc.video;

import io.github.monogenic.mbc.image.GrayImage;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Random;

/** Films still photos: they sway, near and recede, and each frame has its own blur and noise. */
public final class Camera {
  private final int width;
  private final int height;
  private final Random random;
  private final float[] noise = new float[1 << 16];
  private final double phase;
  private int time;

  /** A photo and where its centre is in the frame, before it sways. */
  public record Subject(BufferedImage photo, double x, double y, double scale) {
    public Subject(GrayImage photo, double x, double y, double scale) {
      this(photo.toBufferedImage(), x, y, scale);
    }
  }

  public Camera(int width, int height, long seed) {
    this.width = width;
    this.height = height;
    random = new Random(seed);
    phase = random.nextDouble(100);
    for (int i = 0; i < noise.length; i++) {
      noise[i] = (float) (3 * random.nextGaussian());
    }
  }

  /** A photo in the middle of the frame, as high as the frame. */
  public Subject centred(GrayImage photo) {
    return new Subject(photo, width / 2.0, height / 2.0, (double) height / photo.height());
  }

  /** The next frame, smeared sideways by up to 1% of its width. */
  public GrayImage frame(Subject... subjects) {
    return smeared(1 + random.nextInt(width / 100), subjects);
  }

  /** The next frame, smeared sideways over so many pixels. */
  public GrayImage smeared(int blur, Subject... subjects) {
    BufferedImage canvas = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
    Graphics2D pen = canvas.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    pen.setColor(Color.GRAY);
    pen.fillRect(0, 0, width, height);
    double t = phase + time++;
    for (Subject subject : subjects) {
      var move =
          AffineTransform.getTranslateInstance(
              subject.x + 0.06 * height * Math.sin(t / 5),
              subject.y + 0.02 * height * Math.sin(t / 3));
      move.rotate(0.08 * Math.sin(t / 7));
      double scale = subject.scale * (1 + 0.06 * Math.sin(t / 11));
      move.scale(scale, scale);
      move.translate(-subject.photo.getWidth() / 2.0, -subject.photo.getHeight() / 2.0);
      pen.drawImage(subject.photo, move, null);
    }
    pen.dispose();
    return exposed((byte[]) canvas.getRaster().getDataElements(0, 0, width, height, null), blur);
  }

  private GrayImage exposed(byte[] sharp, int blur) {
    byte[] frame = new byte[sharp.length];
    int start = random.nextInt(noise.length);
    int sum = 0;
    for (int i = 0; i < frame.length; i++) {
      sum += (sharp[i] & 255) - (i < blur ? 0 : sharp[i - blur] & 255);
      float grey = (float) sum / blur + noise[(start + i) % noise.length];
      frame[i] = (byte) Math.max(0, Math.min(255, (int) (grey + 0.5f)));
    }
    return GrayImage.of(width, height, frame);
  }
}
