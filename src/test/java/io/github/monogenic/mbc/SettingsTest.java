package io.github.monogenic.mbc;

import static io.github.monogenic.mbc.Fixtures.face;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SettingsTest {
  private static final Face BY_EYES =
      Face.ofEyes(Fixtures.FACES.photo(9, 0), Fixtures.FACES.eyes(9, 0));

  @ParameterizedTest
  @EnumSource
  void everySettingChangesTheTemplate(Setting setting) {
    Method method =
        setting.affects(Method.MBC)
            ? Method.MBC
            : setting.affects(Method.MBC_F) ? Method.MBC_F : Method.MONOGENIC_PCA;
    String value = small(method).build().settings().get(setting.key());
    String changed =
        switch (value) {
          case "true" -> "false";
          case "false" -> "true";
          default ->
              value.contains(".")
                  ? "" + 0.8 * Double.parseDouble(value)
                  : "" + (Integer.parseInt(value) + 1);
        };
    Mbc before = ready(small(method));
    Mbc after = ready(small(method).set(setting, changed));
    Template template = before.extract(BY_EYES);
    if (setting == Setting.SECOND_STAGE
        || setting == Setting.FUSION_WEIGHT
        || setting == Setting.MIRROR_WEIGHT) {
      assertThat(selfAgainstOthers(after)).isNotEqualTo(selfAgainstOthers(before));
    } else {
      assertThat(after.extract(BY_EYES).toVector()).isNotEqualTo(template.toVector());
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> after.readTemplate(template.toBytes()))
        .withMessageContaining("different method or settings");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "scales|0|scales must be from 1 to 8, not 0",
        "scales|2.5|scales must be a whole number, not 2.5",
        "mu|1,7|mu must be a number, not '1,7'",
        "mu|NaN|mu must be a number",
        "fold|yes|fold must be true or false",
        "sigma-ratio|1|must not be near 1",
        "width|100000|width must be from 16 to 512, not 100000",
        "height|-5|height must be from 16 to 512, not -5",
        "fusion-weight|0.6|fusion-weight must be from 0 to 0.5, not 0.6",
        "amplitude-radius|0|amplitude-radius must be from 1",
        "dimensions|0|dimensions must be from 1 to 512, not 0",
        "region-rows|32|the size of a model",
        "block-rows|30|too small for 4 columns and 120 rows",
        "wavelength|0.5|a band that the image does not have",
        "components|30|components has no effect on mbc",
        "colour|1|there is no setting 'colour'",
      })
  void refusesByName(String key, String value, String message) {
    MbcBuilder wide =
        Mbc.builder()
            .method(Method.MBC_F)
            .scales(key.equals("region-rows") ? 8 : 3)
            .dimensions(512);
    wide.set(Setting.SIGMA_RATIO, key.equals("wavelength") ? 0.9 : 0.64);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> wide.set(Setting.named(key), value).build())
        .withMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({
    "one-stage,112,112,442368",
    "paper,130,150,589824",
    "multi-pie,82,100,589824",
    "feret,130,150,921600",
    "frgc,128,168,2359296",
    "frgc-exp4,128,168,3932160",
    "nir,64,64,147456"
  })
  void presetsHaveThePapersSizes(String label, int width, int height, int bins) {
    Mbc mbc = Mbc.builder(Preset.named(label)).build();
    assertThat(mbc.framing().width()).isEqualTo(width);
    assertThat(mbc.framing().height()).isEqualTo(height);
    assertThat(mbc.extract(face(0, 0)).toVector()).hasSize(bins);
  }

  @Test
  void theDefaultFramingIsTheStandardOne() {
    assertThat(Mbc.defaults().framing()).isEqualTo(Framing.STANDARD);
  }

  @Test
  void namedMethodsSetTheirSettings() {
    Mbc mbc =
        Mbc.builder()
            .method(Method.MBC_F)
            .eyes(0.5, 0.4)
            .filters(5, 2, 0.55)
            .radii(1, 2)
            .blocks(5, 3)
            .regions(1, 4)
            .dimensions(9)
            .fusionWeight(0.45)
            .build();
    assertThat(mbc.settings())
        .containsAllEntriesOf(Map.of("eye-span", "0.5", "eye-level", "0.4", "wavelength", "5"))
        .containsAllEntriesOf(Map.of("mu", "2", "sigma-ratio", "0.55", "amplitude-radius", "1"))
        .containsAllEntriesOf(Map.of("angle-radius", "2", "block-rows", "5", "block-columns", "3"))
        .containsAllEntriesOf(Map.of("region-rows", "1", "region-columns", "4", "dimensions", "9"))
        .containsEntry("fusion-weight", "0.45");
  }

  @Test
  void aFusionWeightOfZeroIsAmplitudeAlone() {
    assertThat(selfAgainstOthers(Mbc.builder().secondStage(false).fusionWeight(0).build()))
        .isEqualTo(selfAgainstOthers(Mbc.builder().method(Method.MBC_A).build()));
  }

  private static MbcBuilder small(Method method) {
    MbcBuilder builder = Mbc.builder(Preset.ONE_STAGE).method(method).size(40, 40).scales(2);
    return method == Method.MONOGENIC_PCA
        ? builder.set(Setting.COMPONENTS, 3)
        : builder.blocks(2, 2).regions(1, 1).dimensions(5);
  }

  private static Mbc ready(MbcBuilder builder) {
    Mbc mbc = builder.build();
    return mbc.needsTraining() ? mbc.train(Fixtures.people(0, 4, 2)) : mbc;
  }

  private static double selfAgainstOthers(Mbc mbc) {
    return Fixtures.people(0, 12, 1).stream()
        .mapToDouble(other -> mbc.similarity(mbc.extract(BY_EYES), mbc.extract(other.face())))
        .sum();
  }
}
