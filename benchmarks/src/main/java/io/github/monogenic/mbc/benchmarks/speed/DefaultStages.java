package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Method;
import io.github.monogenic.mbc.Setting;
import io.github.monogenic.mbc.bfld.Bfld;
import io.github.monogenic.mbc.bfld.BfldOptions;
import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Grid;
import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.coding.Histograms;
import io.github.monogenic.mbc.core.FilterBank;
import io.github.monogenic.mbc.core.MonogenicFilter;
import io.github.monogenic.mbc.core.MonogenicMaps;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import java.util.Objects;

/** The default preset's stages, apart. */
final class DefaultStages {
  private final Mbc mbc = Mbc.builder().method(Method.MBC_F).build();
  private final Preprocessing preprocessing =
      new Preprocessing(flag(Setting.SQUARE_ROOT), whole(Setting.PADDING));
  private final MonogenicFilter filter =
      preprocessing.filter(
          new FilterBank(
              whole(Setting.SCALES),
              real(Setting.WAVELENGTH),
              real(Setting.MU),
              real(Setting.SIGMA_RATIO)),
          whole(Setting.WIDTH),
          whole(Setting.HEIGHT));

  final HistogramLayout layout =
      HistogramLayout.of(
          mbc.coder().channels(),
          new Grid(
              whole(Setting.BLOCK_ROWS),
              whole(Setting.BLOCK_COLUMNS),
              whole(Setting.REGION_ROWS),
              whole(Setting.REGION_COLUMNS),
              whole(Setting.OVERLAP)));
  private final HistogramLayout folded = layout.folded();

  List<MonogenicMaps> filter(Face face) {
    return filter.apply(preprocessing.apply(face.render(mbc.framing())));
  }

  List<CodeMap> code(Face face) {
    return mbc.coder().code(face.render(mbc.framing()));
  }

  Histograms folded(Face face) {
    return folded.count(code(face));
  }

  Bfld train(List<LabelledFace> faces) {
    return Bfld.train(
        folded,
        faces.stream().map(face -> folded(face.face())).toList(),
        faces.stream().map(LabelledFace::person).toList(),
        new BfldOptions(
            whole(Setting.DIMENSIONS),
            real(Setting.RIDGE),
            flag(Setting.COUNT_ROOTS),
            whole(Setting.SKETCH),
            real(Setting.TAPER)),
        Workers.allCores());
  }

  private double real(Setting setting) {
    return Double.parseDouble(Objects.requireNonNull(mbc.settings().get(setting.key())));
  }

  private int whole(Setting setting) {
    return (int) real(setting);
  }

  private boolean flag(Setting setting) {
    return Boolean.parseBoolean(mbc.settings().get(setting.key()));
  }
}
