package io.github.monogenic.mbc.cli;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes faces' features for other tools. */
@Command(description = "Write faces' feature vectors for other tools.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ExtractCommand extends BaseCommand {
  @Parameters(paramLabel = "FACES", description = FACES)
  private Path source;

  @Option(
      names = "--out",
      order = 1,
      required = true,
      paramLabel = "FILE",
      description = "A .npy or .csv file, with a row for each face.")
  private Path out;

  @Option(names = "--model", order = 2, paramLabel = "MODEL", description = MODEL)
  private @Nullable Path model;

  @Mixin private final LocationOptions location = new LocationOptions();
  @Mixin private final MethodOptions method = MethodOptions.inBrief();

  private int written;

  @Override
  void run() throws IOException {
    boolean npy = OutputFile.hasExtension(out, "npy");
    require(npy || OutputFile.hasExtension(out, "csv"), "--out must end in .npy or .csv: " + out);
    Mbc mbc = method.ready(model);
    DataSet faces = read(source, location.only());
    OutputFile.of(
            out, "a file of features", npy ? VectorFile.Npy.BEGINNING : VectorFile.Csv.BEGINNING)
        .write(
            stream ->
                write(
                    faces,
                    mbc,
                    npy ? new VectorFile.Npy(stream, faces.size()) : new VectorFile.Csv(stream)));
    console.note("wrote the features of " + Messages.faces(written) + " to " + out);
  }

  private void write(DataSet faces, Mbc mbc, VectorFile table) throws IOException {
    Map<FaceFile, Integer> positions = new HashMap<>();
    faces.forEach(face -> positions.put(face, positions.size()));
    batch()
        .run(
            "Extracting",
            faces,
            FaceFile::face,
            mbc::extract,
            (face, template) -> add(table, requireNonNull(positions.get(face)), face, template));
    if (written == 0) {
      throw new IllegalArgumentException("none of the images can be used");
    }
    table.finish();
  }

  private void add(VectorFile table, int position, FaceFile face, Template template) {
    try {
      int row = table.add(position, face, template.toVector());
      written++;
      answer(
          new Json().with("row", row).with("image", face).with("person", face.person()),
          "row " + row + ": " + face + ", " + face.person());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
