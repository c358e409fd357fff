package io.github.monogenic.mbc;

import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.core.MonogenicFilter;
import io.github.monogenic.mbc.core.MonogenicMaps;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.store.BinaryReader;
import io.github.monogenic.mbc.internal.store.BinaryWriter;
import io.github.monogenic.mbc.internal.store.Envelope;
import io.github.monogenic.mbc.internal.store.StoredFile;
import io.github.monogenic.mbc.match.Calibration;
import io.github.monogenic.mbc.match.Cohort;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.work.Workers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
 * another. Making one takes some milliseconds, so keep it. Extracting a face takes about two.
 */
public final class Mbc implements Recognizer<Template>, Trainer {
  /** How often a stranger is accepted, at most, where no rate is given: 1%. */
  public static final double DEFAULT_FALSE_ACCEPT_RATE = 0.01;

  /** Enlarged further, faces are so smooth that strangers pass for each other. */
  private static final int MOST_ENLARGEMENT = 5;

  private final Recipe recipe;
  private final @Nullable Model<?> model;
  private final Thresholds thresholds;
  private final Workers workers;

  private Mbc(Recipe recipe, @Nullable Model<?> model, Thresholds thresholds, Workers workers) {
    this.recipe = recipe;
    this.model = model;
    this.thresholds = thresholds;
    this.workers = workers;
  }

  static Mbc of(Recipe recipe) {
    Model<?> model = recipe.settings().method().learns() ? null : Model.untrained(recipe);
    Thresholds thresholds = model == null ? Thresholds.NONE : model.builtInThresholds();
    return new Mbc(recipe, model, thresholds, Workers.allCores());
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
    return new StoredFile(Envelope.MODEL, file).load(Mbc::read);
  }

  /**
   * Saves the settings, the model and the calibration: atomically, and for the owner's eyes only.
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
    Framing framing = framing();
    Box box = face.box();
    int least = (Math.min(framing.width(), framing.height()) - 1) / MOST_ENLARGEMENT + 1;
    if (Math.min(box.width(), box.height()) < least) {
      throw new NoFaceException(
          "too small: the face is %dx%d pixels, and needs %d a side"
              .formatted(box.width(), box.height(), least));
    }
    return model().extract(face.render(framing));
  }

  /**
   * Reads what {@link Template#toBytes} gave.
   *
   * @throws IllegalArgumentException if the bytes are damaged, or of other settings or model
   */
  public Template readTemplate(byte[] bytes) {
    String name = "the template's data";
    try {
      Envelope.TEMPLATE.verify(new ByteArrayInputStream(bytes), bytes.length, name);
      return Envelope.TEMPLATE.open(
          new ByteArrayInputStream(bytes),
          bytes.length,
          name,
          in -> {
            model().origin().requireOf(Origin.read(in));
            return model().readFeatures(in);
          });
    } catch (IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  /**
   * How alike two faces are: 1 for equal ones. What is high depends on the settings and the camera,
   * so decide with {@link #compare}.
   *
   * @throws IllegalArgumentException if a template is of other settings or another model
   */
  @Override
  public double similarity(Template a, Template b) {
    return model().similarity(a, b);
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
    return new Comparison(
        similarity(a, b), thresholds.of(model(), a, b, falseAcceptRate, 1, Cohort.NONE));
  }

  /** An empty gallery. */
  public Gallery newGallery() {
    return new Gallery(this);
  }

  @Override
  public Index<Template> newIndex() {
    return model().newIndex();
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
    Model<?> learned = Model.train(learning, new FaceSet(faces, framing()), workers);
    return new Mbc(learning, learned, learned.builtInThresholds(), workers);
  }

  @Override
  public void check(List<? extends LabelledFace> faces) {
    recipe.requireTrainable(new FaceSet(faces, framing()).names());
  }

  /**
   * Sets thresholds from faces that your own camera took. Templates stay valid.
   *
   * @throws IllegalArgumentException if the faces are too few, or the model was trained on any
   */
  public Mbc calibrate(List<? extends LabelledFace> faces) {
    Calibration measured = model().calibrate(new FaceSet(faces, framing()), workers);
    return new Mbc(recipe, model, thresholds.calibrated(measured), workers);
  }

  /** Whether {@link #compare} has a threshold: one that is built in, or one from your faces. */
  public boolean hasThreshold() {
    return !thresholds.general().equals(Calibration.NONE);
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

  /** The coder, which takes a face rendered at the {@link #framing}. */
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

  static Mbc read(BinaryReader in) throws IOException {
    Recipe recipe = new Recipe(Settings.read(in));
    Thresholds thresholds = Thresholds.read(in);
    return new Mbc(recipe, Model.read(recipe, in), thresholds, Workers.allCores());
  }

  void write(BinaryWriter out) throws IOException {
    if (recipe.custom()) {
      throw new IllegalStateException(
          "a file cannot hold your own coder; store its templates with Template.toBytes");
    }
    recipe.settings().write(out);
    thresholds.write(out);
    model().write(out);
  }

  Model<?> model() {
    if (model == null) {
      throw new IllegalStateException(method().label() + " must be trained before it is used");
    }
    return model;
  }

  Thresholds thresholds() {
    return thresholds;
  }

  Workers workers() {
    return workers;
  }
}
