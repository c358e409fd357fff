package io.github.monogenic.mbc;

import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.GrayImage;

/** Pictures of one person that are so alike that no threshold could keep them apart. */
public final class Sittings {
  private static final SyntheticFaces WORLD = new SyntheticFaces(7);

  private Sittings() {}

  /** A person's first shot, cropped a pixel further right for each frame from 0 to 5. */
  public static GrayImage frame(int person, int frame) {
    GrayImage shot = WORLD.crop(person, 0);
    return shot.crop(new Box(frame, 0, shot.width() - 5, shot.height()));
  }
}
