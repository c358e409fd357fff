package io.github.monogenic.mbc.experiment;

import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.List;

/** Codes which of six neighbours are brighter: three to a pixel's left, three to its right. */
final class CensusCoder implements Coder {
  private static final int BITS = 6;
  private static final int REACH = 3;

  @Override
  public List<Channel> channels() {
    // A mirror swaps the left three bits with the right three.
    return List.of(new Channel("census", 1, BITS, 1, code -> (code >> 3) | ((code & 7) << 3)));
  }

  @Override
  public List<CodeMap> code(GrayImage face) {
    // Shrinking and enlarging smooths away noise, which would decide comparisons on plain skin.
    GrayImage smooth =
        face.resize(face.width() / 4, face.height() / 4).resize(face.width(), face.height());
    return List.of(
        CodeMap.of(
            face.width() - 2 * REACH,
            face.height() - 2 * REACH,
            BITS,
            (x, y) -> codeAt(smooth, x + REACH, y + REACH)));
  }

  private static int codeAt(GrayImage face, int x, int y) {
    int code = 0;
    for (int dx = -REACH; dx <= REACH; dx += 2 * REACH) {
      for (int dy = -REACH; dy <= REACH; dy += REACH) {
        code = (code << 1) | (face.at(x + dx, y + dy) > face.at(x, y) ? 1 : 0);
      }
    }
    return code;
  }
}
