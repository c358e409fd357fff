package io.github.monogenic.mbc;

import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.core.MonogenicFilter;
import io.github.monogenic.mbc.core.MonogenicMaps;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.decide.Calibration;
import io.github.monogenic.mbc.internal.decide.Calibrator;
import io.github.monogenic.mbc.internal.decide.Decider;
import io.github.monogenic.mbc.internal.decide.Thresholds;
import io.github.monogenic.mbc.internal.decide.Verdict;
import io.github.monogenic.mbc.internal.pipeline.FaceSet;
import io.github.monogenic.mbc.internal.pipeline.FirstStage;
import io.github.monogenic.mbc.internal.pipeline.Pipeline;
import io.github.monogenic.mbc.internal.search.Candidates;
import io.github.monogenic.mbc.internal.search.Roster;
import io.github.monogenic.mbc.internal.store.BinaryReader;
import io.github.monogenic.mbc.internal.store.BinaryWriter;
import io.github.monogenic.mbc.internal.store.Envelope;
import io.github.monogenic.mbc.internal.store.LearnedLayout;
import io.github.monogenic.mbc.internal.store.ModelHeader;
import io.github.monogenic.mbc.internal.store.ShortlistLayout;
import io.github.monogenic.mbc.internal.store.StoredFile;
import io.github.monogenic.mbc.internal.store.TemplateLayout;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.quality.Quality;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A face recogniser: settings, and whatever has been learned and calibrated for them.
 *
 * <pre>{@code
 * Mbc mbc = Mbc.defaults();
 * Gallery gallery = mbc.newGallery();
 * gallery.enroll("ada", face);
 * Optional<Match> who = gallery.identify(probe); // empty for a stranger
 * }</pre>
 *
 * <p>Immutable and thread-safe: {@link #train}, {@link #calibrate} and {@link #using} return
 * another. Making one takes some milliseconds, so keep it.
 */
public final class Mbc implements Recognizer<Template>, Trainer {
  /** How often a stranger is accepted, at most, where no rate is given: 1%. */
  public static final double DEFAULT_FALSE_ACCEPT_RATE = 0.01;

  private final Recipe recipe;
  private final @Nullable Model model;
  private final Thresholds thresholds;
  private final Workers workers;

  private Mbc(Recipe recipe, @Nullable Model model, Thresholds thresholds, Workers workers) {
    this.recipe = recipe;
    this.model = model;
    this.thresholds = thresholds;
    this.workers = workers;
  }

  static Mbc of(Recipe recipe) {
    return recipe.learns()
        ? new Mbc(recipe, null, Thresholds.of(Calibration.NONE), Workers.allCores())
        : uncalibrated(recipe, Model.untrained(recipe), Workers.allCores());
  }

  private static Mbc uncalibrated(Recipe recipe, Model model, Workers workers) {
    return new Mbc(recipe, model, Thresholds.of(recipe.builtIn(model.pipeline().first())), workers);
  }

  /** The default preset, untrained and ready for use. */
  public static Mbc defaults() {
    return builder().build();
  }

  /** The paper's settings, untrained. */
  public static Mbc paper() {
    return builder(Preset.PAPER).build();
  }

  /** Starts from the default preset. */
  public static MbcBuilder builder() {
    return builder(Preset.DEFAULT);
  }

  /** Starts from a preset. */
  public static MbcBuilder builder(Preset preset) {
    return new MbcBuilder(preset);
  }

  /**
   * Reads what {@link #save} wrote.
   *
   * @throws IOException if the file is missing, damaged, not a model, or from a newer release
   */
  public static Mbc load(Path file) throws IOException {
    return new StoredFile(Envelope.MODEL, file).load(in -> read(in, null));
  }

  /**
   * Reads a model that was made with a coder of your own.
   *
   * @throws IOException also if the coder is not the one that it was made with
   */
  public static Mbc load(Path file, Coder coder) throws IOException {
    return new StoredFile(Envelope.MODEL, file).load(in -> read(in, coder));
  }

  /**
   * Saves the settings, the model and the calibration: atomically. A new file is for its owner's
   * eyes only.
   *
   * @throws IOException also if the path holds something other than a sound model, which is kept
   */
  public void save(Path file) throws IOException {
    new StoredFile(Envelope.MODEL, file).save(this::write);
  }

  /** The same recogniser, training, calibrating and searching on these workers, not all cores. */
  public Mbc using(Workers others) {
    return new Mbc(recipe, model, thresholds, others);
  }

  /**
   * Describes a face.
   *
   * @throws IllegalArgumentException if the face is flat, or under a fifth of the {@link #framing}
   * @throws IllegalStateException if this {@link #needsTraining}
   */
  @Override
  public Template extract(Face face) {
    return model().template(model().pipeline().describe(face), Template.Source.PICTURE);
  }

  /**
   * Refuses a face that is too small, as {@link #extract} and {@link #train} would, but at once.
   */
  public void checkSize(Face face) {
    recipe.frontend().requireSize(face);
  }

  /**
   * Reads what {@link Template#toBytes} gave.
   *
   * @throws IllegalArgumentException if the bytes are damaged, or of other settings or model
   */
  public Template readTemplate(byte[] bytes) {
    return model()
        .template(
            TemplateLayout.read(bytes, model().origin(), model().pipeline()),
            Template.Source.STORAGE);
  }

  /**
   * Reads what {@link Shortlist#toBytes} gave. It decides by this recogniser's thresholds.
   *
   * @throws IllegalArgumentException if the bytes are damaged, or of other settings or model
   */
  public Shortlist readShortlist(byte[] bytes) {
    ShortlistLayout.Content content = ShortlistLayout.read(bytes, model().origin());
    return shortlist(content.candidates(), content.probe());
  }

  /**
   * How alike a probe and a reference are: 1 for equal ones. What is high depends on the settings
   * and the camera, so decide with {@link #compare}.
   *
   * @throws IllegalArgumentException if a template is of other settings or another model
   */
  @Override
  public double similarity(Template a, Template b) {
    return model().pipeline().similarity(model().features(a), model().features(b));
  }

  /** Decides whether two faces show one person, accepting at most about 1 stranger in 100. */
  public Comparison compare(Template a, Template b) {
    return compare(a, b, DEFAULT_FALSE_ACCEPT_RATE);
  }

  /**
   * Decides whether two faces show one person, accepting strangers at about this rate or less.
   *
   * @throws IllegalArgumentException if the calibration cannot support the rate, saying what would
   */
  public Comparison compare(Template a, Template b, double falseAcceptRate) {
    double score = similarity(a, b);
    double credited = model().pipeline().credited(a.features(), b::features, score);
    Verdict verdict =
        decider()
            .compare(
                score, credited, a.features().quality(), b.features().quality(), falseAcceptRate);
    return new Comparison(score, verdict.threshold(), verdict.decision());
  }

  /** An empty gallery. */
  public Gallery newGallery() {
    return new Gallery(this, new Roster(model().pipeline()));
  }

  @Override
  public Index<Template> newIndex() {
    return new TemplateIndex(model());
  }

  /**
   * Learns from labelled faces, anew: {@code mbc} becomes MBC-F, {@code mbc-a} becomes {@code
   * mbc-a+bfld}, and so on. It takes about 25 ms of one core for each image. The result's templates
   * are its own, and it has no calibration of yours.
   *
   * @throws IllegalArgumentException if the faces are too few or too many, saying what is needed
   */
  @Override
  public Mbc train(List<? extends LabelledFace> faces) {
    Recipe learning = recipe.trained();
    return uncalibrated(learning, Model.train(learning, new FaceSet(faces), workers), workers);
  }

  @Override
  public void check(List<? extends LabelledFace> faces) {
    recipe.trained().learner().requireTrainable(new FaceSet(faces).names(), workers);
  }

  /**
   * Sets thresholds from faces that one of your cameras took, in place of the built-in ones.
   * Earlier calibrations stay in force, so call it once for each camera. Templates stay valid.
   *
   * @throws IllegalArgumentException if the faces, or the fit ones among them, are too few, or the
   *     model was trained on any
   */
  public Mbc calibrate(List<? extends LabelledFace> faces) {
    return with(thresholds.with(List.of(model().calibrate(new FaceSet(faces), workers))));
  }

  /** Refuses too few or too many faces as {@link #calibrate} would, but at once: it reads none. */
  public static void checkCalibration(List<? extends LabelledFace> faces) {
    Calibrator.requireEnough(new FaceSet(faces).names());
  }

  /** The same recogniser with none of your calibrations, to start again. */
  public Mbc uncalibrated() {
    return with(Thresholds.of(thresholds.builtIn()));
  }

  /** How many calibrations of yours are in force. */
  public int calibrations() {
    return thresholds.cameras().size();
  }

  /** Whether {@link #compare} has a threshold: one that is built in, or one from your faces. */
  public boolean hasThreshold() {
    return thresholds.known();
  }

  /** Whether a template is of these settings and this model, and so can be compared here. */
  public boolean accepts(Template template) {
    return model != null && model.origin().equals(template.origin());
  }

  /** Whether the method is one that learns, and has yet to. */
  public boolean needsTraining() {
    return model == null;
  }

  /** The method. */
  public Method method() {
    return recipe.settings().method();
  }

  /** The settings that the method depends on, by {@link Setting#key}. */
  public Map<String, String> settings() {
    return recipe.settings().describe();
  }

  /** The size at which faces are rendered, and where their eyes go. */
  public Framing framing() {
    return recipe.settings().framing();
  }

  /**
   * The coder, which takes a face rendered at the {@link #framing}. The default preset finds its
   * candidates by a coarser form of these codes.
   */
  public Coder coder() {
    return recipe.coder();
  }

  /** A face's amplitude, phase and orientation at each scale, finest first. */
  public List<MonogenicMaps> maps(Face face) {
    Settings settings = recipe.settings();
    Preprocessing preprocessing = settings.preprocessing();
    GrayImage padded = preprocessing.apply(face.render(framing()));
    MonogenicFilter filter =
        preprocessing.filter(settings.filterBank(), framing().width(), framing().height());
    return filter.apply(padded).stream().map(maps -> maps.inset(preprocessing.padding())).toList();
  }

  /** The method and its settings. */
  @Override
  public String toString() {
    return method().label() + " " + settings();
  }

  /** Reads a model, of a user's coder if one is given. */
  static Mbc read(BinaryReader in, @Nullable Coder coder) throws IOException {
    ModelHeader header = ModelHeader.read(in);
    Recipe recipe = new Recipe(Settings.named(header.method(), header.settings()), coder);
    recipe.requireCoderOf(header.origin());
    FirstStage<?> stage =
        recipe.learns() ? LearnedLayout.read(in, recipe.learner()) : recipe.untrained();
    Model model =
        new Model(new Pipeline<>(recipe.frontend(), stage), header.origin(), header.trainedOn());
    Calibration builtIn = Objects.requireNonNullElse(header.builtIn(), recipe.builtIn(stage));
    return new Mbc(recipe, model, new Thresholds(builtIn, header.cameras()), Workers.allCores());
  }

  void write(BinaryWriter out) throws IOException {
    new ModelHeader(
            method().label(),
            recipe.settings().byKey(every -> true),
            thresholds.builtIn(),
            thresholds.cameras(),
            model().origin(),
            model().trainedOn())
        .write(out);
    LearnedLayout.write(model().pipeline().first(), out);
  }

  /** The same, with the calibrations of another recogniser of this model in force too. */
  Mbc withCalibrationsOf(Mbc other) {
    if (!model().origin().equals(other.model().origin())) {
      throw new IllegalArgumentException("the calibration is of other settings or another model");
    }
    return with(thresholds.with(other.thresholds.cameras()));
  }

  Shortlist shortlist(Candidates candidates, @Nullable Quality probe) {
    return new Shortlist(decider(), model().origin(), candidates, probe);
  }

  @Nullable Coder usersCoder() {
    return recipe.usersCoder();
  }

  Model model() {
    if (model == null) {
      throw new IllegalStateException(method().label() + " must be trained before it is used");
    }
    return model;
  }

  Workers workers() {
    return workers;
  }

  private Mbc with(Thresholds changed) {
    return new Mbc(recipe, model, changed, workers);
  }

  private Decider decider() {
    return new Decider(thresholds, recipe.frontend().secondStage());
  }
}
