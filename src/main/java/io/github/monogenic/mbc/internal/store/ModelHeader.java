package io.github.monogenic.mbc.internal.store;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.bfld.Bfld;
import io.github.monogenic.mbc.internal.decide.Calibration;
import io.github.monogenic.mbc.internal.decide.Thresholds;
import io.github.monogenic.mbc.internal.pipeline.Origin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All of a model but what it learned, which cannot be read without the settings.
 *
 * @param builtIn the thresholds that were built in when it was saved; null where today's apply
 * @param cameras the user's calibrations
 * @param trainedOn the fingerprints of the training images
 */
public record ModelHeader(
    String method,
    Map<String, Double> settings,
    @Nullable Calibration builtIn,
    List<Calibration> cameras,
    Origin origin,
    List<Long> trainedOn) {
  public static ModelHeader read(BinaryReader in) throws IOException {
    String method = in.readText();
    Map<String, Double> settings = SettingsLayout.read(in);
    Calibration first = readCalibration(in);
    List<Calibration> more = new ArrayList<>();
    for (int left =
            in.version() == 1
                ? 2
                : in.readInt("the number of calibrations", 0, Thresholds.MAX_CAMERAS);
        left > 0;
        left--) {
      more.add(readCalibration(in));
    }
    Origin origin = TemplateLayout.readOrigin(in);
    List<Long> trainedOn =
        Arrays.stream(in.readLongs(in.readInt("the number of training images", 0, Bfld.MAX_IMAGES)))
            .boxed()
            .toList();
    // Version 1's second and third calibrations served rules that are gone, and its built-in ones
    // counted on those rules.
    return in.version() == 1
        ? new ModelHeader(
            method,
            settings,
            null,
            builtIntoVersion1(first) ? List.of() : List.of(first),
            origin,
            trainedOn)
        : new ModelHeader(method, settings, first, more, origin, trainedOn);
  }

  public void write(BinaryWriter out) throws IOException {
    out.writeText(method);
    SettingsLayout.write(settings, out);
    write(requireNonNull(builtIn), out);
    out.writeInt(cameras.size());
    for (Calibration camera : cameras) {
      write(camera, out);
    }
    TemplateLayout.writeOrigin(origin, out);
    out.writeInt(trainedOn.size());
    out.writeLongs(trainedOn.stream().mapToLong(i -> i).toArray());
  }

  /**
   * Version 1 does not say whose its calibration is, but a measured one has no such round figures.
   */
  private static boolean builtIntoVersion1(Calibration calibration) {
    return calibration.equals(Calibration.NONE)
        || Set.of(0.398, 0.33, 0.25).contains(calibration.level())
        || calibration.spread() == 0.088;
  }

  private static Calibration readCalibration(BinaryReader in) throws IOException {
    return new Calibration(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble());
  }

  private static void write(Calibration calibration, BinaryWriter out) throws IOException {
    out.writeDouble(calibration.level());
    out.writeDouble(calibration.drift());
    out.writeDouble(calibration.spread());
    out.writeDouble(calibration.finestRate());
  }
}
