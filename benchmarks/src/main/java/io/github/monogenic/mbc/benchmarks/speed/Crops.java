package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** Faces at the default size, kept in a file as bytes so that no benchmark waits for decoding. */
final class Crops {
  private static final Framing FRAMING = Framing.STANDARD;

  interface Source {
    List<LabelledFace> get() throws IOException;
  }

  private Crops() {}

  /** The file's faces, which come from the source if there is no file yet. */
  static List<LabelledFace> kept(Path file, Source source) throws IOException {
    if (!Files.exists(file)) {
      Path draft = file.resolveSibling(file.getFileName() + ".new");
      write(source.get(), draft);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
    List<LabelledFace> faces = new ArrayList<>();
    try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      for (int left = in.readInt(); left > 0; left--) {
        String person = in.readUTF();
        byte[] pixels = in.readNBytes(FRAMING.width() * FRAMING.height());
        faces.add(
            LabelledFace.of(
                person, Face.ofCrop(GrayImage.of(FRAMING.width(), FRAMING.height(), pixels))));
      }
    }
    return faces;
  }

  private static void write(List<LabelledFace> faces, Path file) throws IOException {
    try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.writeInt(faces.size());
      for (LabelledFace face : faces) {
        out.writeUTF(face.person());
        var raster = face.face().render(FRAMING).toBufferedImage().getRaster();
        out.write((byte[]) raster.getDataElements(0, 0, FRAMING.width(), FRAMING.height(), null));
      }
    }
  }
}
