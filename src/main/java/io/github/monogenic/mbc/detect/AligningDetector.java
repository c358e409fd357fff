package io.github.monogenic.mbc.detect;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.List;

/** The built-in detector: the cascade's windows, each with its eyes. */
record AligningDetector(Cascade cascade) implements FaceDetector {
  @Override
  public List<Face> find(GrayImage photo) {
    return cascade.windows(new Pyramid(photo)).stream()
        .map(
            face ->
                Face.ofEyes(
                    photo,
                    new Eyes(face.moved(-0.19, -0.11).centre(), face.moved(0.19, -0.11).centre())))
        .toList();
  }
}
