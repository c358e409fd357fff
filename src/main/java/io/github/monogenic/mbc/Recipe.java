package io.github.monogenic.mbc;

import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.internal.cells.TwoStageCoder;
import io.github.monogenic.mbc.internal.decide.BuiltIn;
import io.github.monogenic.mbc.internal.decide.Calibration;
import io.github.monogenic.mbc.internal.match.BitPlaneMatcher;
import io.github.monogenic.mbc.internal.match.RegionCeiling;
import io.github.monogenic.mbc.internal.pipeline.FirstStage;
import io.github.monogenic.mbc.internal.pipeline.Frontend;
import io.github.monogenic.mbc.internal.pipeline.Learner;
import io.github.monogenic.mbc.internal.pipeline.Origin;
import io.github.monogenic.mbc.internal.store.Fingerprint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Settings and a coder, and how a method's stages are put together from them. */
final class Recipe {
  private final Settings settings;
  private final @Nullable Coder usersCoder;
  private final Coder coder;
  private final @Nullable TwoStageCoder bothStages;
  private final Frontend frontend;

  /** Refuses settings that are out of range, those that only a later training would use too. */
  Recipe(Settings settings, @Nullable Coder usersCoder) {
    this.settings = settings;
    this.usersCoder = usersCoder;
    this.coder = usersCoder != null ? usersCoder : settings.coder();
    this.bothStages =
        codesCoarsely() ? (learns() ? TwoStageCoder.full() : TwoStageCoder.small()) : null;
    this.frontend = newFrontend();
    if (learns()) {
      learner();
    } else {
      settings.bfldOptions();
    }
  }

  Settings settings() {
    return settings;
  }

  Coder coder() {
    return coder;
  }

  @Nullable Coder usersCoder() {
    return usersCoder;
  }

  Frontend frontend() {
    return frontend;
  }

  boolean learns() {
    return settings.method().learns();
  }

  /** The recipe that training this one gives. */
  Recipe trained() {
    return learns() ? this : new Recipe(settings.trained(), usersCoder);
  }

  /** The first stage of a method that does not learn. */
  FirstStage<?> untrained() {
    HistogramLayout layout = layout();
    BitPlaneMatcher matcher =
        new BitPlaneMatcher(
            layout, settings.whole(Setting.CAP), settings.real(Setting.MIRROR_WEIGHT));
    return new FirstStage.Intersection(
        matcher, is(Method.MBC, Preset.ONE_STAGE) ? new RegionCeiling(layout, matcher) : null);
  }

  /** What trains the first stage of a method that learns. */
  Learner learner() {
    return settings.method() == Method.MONOGENIC_PCA
        ? new Learner.Components(settings.energyAndPhase(), settings.whole(Setting.COMPONENTS))
        : new Learner.Discriminants(
            settings.flag(Setting.FOLD) ? layout().folded() : layout(), settings.bfldOptions());
  }

  /** The origin of its templates, given the fingerprint of what was learned. */
  Origin origin(long model) {
    return new Origin(
        Fingerprint.ofSettings(
            settings.method().label(),
            settings.byKey(settings::affectedBy),
            usersCoder == null ? List.of() : usersCoder.channels()),
        model,
        usersCoder == null ? 0 : Fingerprint.ofCoder(usersCoder, settings.framing()));
  }

  /** Refuses a file that was made with another coder. */
  void requireCoderOf(Origin stored) {
    if (usersCoder == null ? stored.coder() != 0 : !stored.equals(origin(stored.model()))) {
      throw new IllegalArgumentException(
          usersCoder == null
              ? "it was made with a user's own coder, which must be supplied to load it"
              : stored.coder() == 0
                  ? "it was made with the built-in coder, so load it without one"
                  : "it was made with a different coder, or other parameters");
    }
  }

  /** What we measured for these very settings, if anything. The second stage has no settings. */
  Calibration builtIn(FirstStage<?> stage) {
    if (settings.secondStage()) {
      return BuiltIn.SECOND_STAGE;
    }
    if (is(Method.MBC_F, Preset.ONE_STAGE) && stage instanceof FirstStage.Discriminant trained) {
      return trained.model().shape().sketch() > 0
          ? BuiltIn.ONE_STAGE_SKETCHED
          : BuiltIn.ONE_STAGE_TRAINED;
    }
    return is(Method.MBC, Preset.ONE_STAGE)
        ? BuiltIn.ONE_STAGE
        : is(Method.MBC, Preset.PAPER) ? BuiltIn.PAPER : Calibration.NONE;
  }

  private boolean is(Method method, Preset preset) {
    return usersCoder == null
        && settings.method() == method
        && settings.agreeWith(preset, settings::affectedBy);
  }

  /**
   * With the usual face and codes, a first stage that only finds candidates can code a smaller
   * face.
   */
  private boolean codesCoarsely() {
    return settings.secondStage()
        && usersCoder == null
        && settings.agreeWith(Preset.ONE_STAGE, Setting::shapesHistograms);
  }

  private Frontend newFrontend() {
    Framing framing = settings.framing();
    if (bothStages != null) {
      return Frontend.twoStages(bothStages);
    }
    if (settings.secondStage()) {
      return Frontend.twoStages(framing, coder);
    }
    return Frontend.oneStage(
        framing, settings.method() == Method.MONOGENIC_PCA ? face -> List.of() : coder::code);
  }

  private HistogramLayout layout() {
    return bothStages != null
        ? HistogramLayout.of(bothStages.channels(), bothStages.grid())
        : HistogramLayout.of(coder.channels(), settings.grid());
  }
}
