package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.cli.report.GroupsPage;
import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.group.Grouping;
import io.github.monogenic.mbc.image.Face;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Sorts unlabelled faces by person. It only reads the images. */
@Command(description = "Sort the faces in unlabelled images by person.")
final class GroupCommand extends BaseCommand {
  @Parameters(arity = "1..*", paramLabel = "FOLDER", description = IMAGES)
  private final List<Path> sources = new ArrayList<>();

  @Option(
      names = "--report",
      order = 1,
      paramLabel = "FILE.html",
      description = "Write a page that shows the groups.")
  private @Nullable Path report;

  @Option(
      names = "--list",
      order = 2,
      paramLabel = "FILE.csv",
      description = "Write a new list of the faces, for you to name and 'mbc enroll' to read.")
  private @Nullable Path list;

  @Option(names = "--model", order = 3, paramLabel = "MODEL", description = MODEL)
  private @Nullable Path model;

  @Mixin private final LocationOptions location = new LocationOptions();
  @Mixin private final MethodOptions method = MethodOptions.inBrief();

  /** The faces of one image, and why any were passed over. */
  private record Photo(List<Sighting> faces, List<String> passedOver) {}

  @Override
  void run() throws IOException {
    require(
        report == null || OutputFile.hasExtension(report, "html"),
        "--report must end in .html: " + report);
    require(
        list == null || OutputFile.hasExtension(list, "csv"), "--list must end in .csv: " + list);
    FaceLocator locator = location.central();
    Mbc mbc = method.ready(model);
    require(
        mbc.hasThreshold(), "no threshold is known for these settings; 'mbc calibrate' sets one");
    OutputFile page =
        report == null ? null : OutputFile.of(report, "a page of groups", GroupsPage.MARK);
    GroupList rows = list == null ? null : new GroupList(list);

    List<Sighting> faces = find(unlabelled(sources, locator), mbc);
    List<List<Sighting>> groups =
        Grouping.of(mbc, faces.stream().map(Sighting::template).toList(), workers).groups().stream()
            .map(group -> group.stream().map(faces::get).toList())
            .toList();
    String summary =
        "%s in %s, %d of them of one face"
            .formatted(
                Messages.faces(faces.size()),
                Messages.count(groups.size(), "group"),
                groups.stream().filter(group -> group.size() == 1).count());
    print(groups);
    console.note("found " + summary);
    if (rows != null) {
      rows.write(groups);
      console.note(
          "wrote " + list + "; put names in it, and pass it to 'mbc enroll'" + location.again());
    }
    if (page != null) {
      List<List<GroupsPage.Portrait>> portraits =
          groups.stream().map(group -> group.stream().map(Sighting::portrait).toList()).toList();
      page.write(new GroupsPage(summary, portraits)::writeTo);
      console.note("wrote " + report);
    }
  }

  private List<Sighting> find(List<FaceFile> images, Mbc mbc) {
    List<Sighting> faces = new ArrayList<>();
    List<String> passedOver = new ArrayList<>();
    batch()
        .run(
            "Extracting",
            images,
            image -> read(image, mbc),
            photo -> photo,
            (image, photo) -> {
              faces.addAll(photo.faces());
              passedOver.addAll(photo.passedOver());
            });
    console.noteSome("passed over", passedOver);
    if (faces.isEmpty()) {
      throw new NoFaceException("there are no faces to group");
    }
    return faces;
  }

  /** A collection has pictures with nobody in them, and tiny faces far off. Neither is an error. */
  private Photo read(FaceFile image, Mbc mbc) {
    List<Face> found;
    try {
      found = location.all(image);
    } catch (NoFaceException none) {
      return new Photo(List.of(), List.of(String.valueOf(none.getMessage())));
    }
    List<Sighting> faces = new ArrayList<>();
    List<String> passedOver = new ArrayList<>();
    for (Face face : found) {
      try {
        Template template = mbc.extract(face);
        String thumbnail = report == null ? "" : GroupsPage.thumbnail(face);
        faces.add(new Sighting(image, face.box(), face.eyes(), template, thumbnail));
      } catch (NoFaceException tooSmall) {
        passedOver.add(location.of(image, face.box()) + ": " + tooSmall.getMessage());
      }
    }
    return new Photo(faces, passedOver);
  }

  private void print(List<List<Sighting>> groups) {
    for (int group = 1; group <= groups.size(); group++) {
      for (Sighting face : groups.get(group - 1)) {
        answer(
            new Json()
                .with("image", face.image())
                .with("box", Fields.of(face.box()))
                .with("group", group)
                .with("quality", Fields.of(face.quality())),
            GroupsPage.name(group) + ": " + location.of(face.image(), face.box()));
      }
    }
  }
}
