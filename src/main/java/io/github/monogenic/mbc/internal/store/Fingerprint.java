package io.github.monogenic.mbc.internal.store;

import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.pipeline.FirstStage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The first 64 bits of a SHA-256, by which files know settings, coders, models and training images.
 */
public final class Fingerprint {
  private Fingerprint() {}

  /**
   * Of a method.
   *
   * @param settings those that affect it
   * @param channels those of a user's coder, or none
   */
  public static long ofSettings(
      String method, Map<String, Double> settings, List<Channel> channels) {
    return of(
        out -> {
          out.writeText(method);
          SettingsLayout.writeForFingerprint(settings, out);
          for (Channel channel : channels) {
            out.writeText(channel.name());
            out.writeInts(new int[] {channel.maps(), channel.bits()});
            out.writeDouble(channel.weight());
          }
        });
  }

  /** Of a user's coder: of its identity, or else of its codes for a fixed pattern of noise. */
  public static long ofCoder(Coder coder, Framing framing) {
    Optional<String> identity = coder.identity();
    if (identity.isPresent()) {
      return of(out -> out.writeText(identity.get()));
    }
    byte[] noise = new byte[framing.width() * framing.height()];
    new Random(1).nextBytes(noise);
    return of(
        out -> {
          for (CodeMap map : coder.code(GrayImage.of(framing.width(), framing.height(), noise))) {
            out.writeInts(
                IntStream.range(0, map.width() * map.height())
                    .map(i -> map.at(i % map.width(), i / map.width()))
                    .toArray());
          }
        });
  }

  /** Of what a stage learned. */
  public static long ofModel(FirstStage<?> stage) {
    return of(out -> LearnedLayout.write(stage, out));
  }

  /** Of an image, by a stage's description of it. */
  public static long ofImage(Object description, FirstStage<?> stage) {
    return of(out -> FeatureLayout.writeFirst(description, stage, out));
  }

  private static long of(Envelope.Writer content) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      content.write(
          new BinaryWriter(new DigestOutputStream(OutputStream.nullOutputStream(), digest)));
      return ByteBuffer.wrap(digest.digest()).getLong();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256", e);
    }
  }
}
