package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.search.FeatureIndex;
import io.github.monogenic.mbc.internal.search.Scores;
import io.github.monogenic.mbc.internal.search.StagedIndex;
import io.github.monogenic.mbc.work.Workers;

/** An index of one model's templates. */
final class TemplateIndex implements StagedIndex<Template> {
  private final Model model;
  private final FeatureIndex<?> index;

  TemplateIndex(Model model) {
    this.model = model;
    this.index = new FeatureIndex<>(model.pipeline());
  }

  @Override
  public int size() {
    return index.size();
  }

  @Override
  public void add(Template entry) {
    index.add(model.features(entry));
  }

  @Override
  public Template get(int position) {
    return model.template(index.get(position), Template.Source.STORAGE);
  }

  @Override
  public void remove(int position) {
    index.remove(position);
  }

  @Override
  public Scores stagedScores(Template probe, Workers workers) {
    return index.stagedScores(model.features(probe), workers);
  }
}
