package io.github.monogenic.mbc.detect;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.cascade.FaceSearch;
import io.github.monogenic.mbc.internal.cascade.FoundFace;
import io.github.monogenic.mbc.internal.cascade.Uprighting;
import java.util.Comparator;
import java.util.List;

/** The built-in detector: the cascade's faces, each by its eyes. */
record AligningDetector(Cascade cascade) implements FaceDetector {
  /** A turned face is looked for from this share of the photo's shorter side. */
  private static final double SMALLEST_TURNED = 0.1;

  @Override
  public List<Face> find(GrayImage photo) {
    List<FoundFace> found = search(photo);
    return found.isEmpty() || turnNeeded(photo, found) != 0 ? List.of() : faces(photo, found);
  }

  @Override
  public Face only(GrayImage photo) {
    List<Face> faces = Choice.ofLikeSize(upright(photo), photo);
    return faces.size() == 1
        ? faces.get(0)
        : OnePerson.best(faces).orElseThrow(() -> Choice.ambiguous(faces));
  }

  @Override
  public Face central(GrayImage photo) {
    return Choice.central(upright(photo), photo);
  }

  /** As {@link #find}, but a turned photo is refused with the turn that it needs. */
  private List<Face> upright(GrayImage photo) {
    List<FoundFace> found = search(photo);
    int degrees = turnNeeded(photo, found);
    if (degrees != 0) {
      throw new NoFaceException(
          "no upright face was found: the photo "
              + switch (degrees) {
                case 90 -> "lies on its side, so turn it clockwise by 90 degrees";
                case 180 -> "is upside down, so turn it by 180 degrees";
                default -> "lies on its side, so turn it anticlockwise by 90 degrees";
              });
    }
    return faces(photo, found);
  }

  private List<FoundFace> search(GrayImage photo) {
    FaceSearch search = new FaceSearch(photo);
    return search.faces(cascade.smallest, cascade.workers).stream().map(search::align).toList();
  }

  private int turnNeeded(GrayImage photo, List<FoundFace> found) {
    int smallest = (int) (SMALLEST_TURNED * Math.min(photo.width(), photo.height()));
    return Uprighting.degrees(photo, found, Math.max(smallest, cascade.smallest), cascade.workers);
  }

  private static List<Face> faces(GrayImage photo, List<FoundFace> found) {
    return found.stream()
        .flatMap(face -> face.in(photo).stream())
        .sorted(Comparator.comparingInt(face -> -face.box().width()))
        .toList();
  }
}
