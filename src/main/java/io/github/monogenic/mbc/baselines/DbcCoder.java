package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Directional binary codes of the 40 Gabor magnitudes. Along one of four directions, a pixel's nine
 * bits tell where the magnitude rises, at the pixel itself and at eight neighbours. Map 4f + d has
 * filter f and direction d, which is 45d degrees from the x axis. Immutable and thread-safe.
 */
final class DbcCoder implements Coder {
  private static final int BITS = 9;
  private static final int[] STEP_X = {1, 1, 0, -1};
  private static final int[] STEP_Y = {0, -1, -1, -1};
  private static final int DIRECTIONS = STEP_X.length;

  private final int radius;
  private final int step;
  private final GaborBank bank;
  private final List<Channel> channels =
      List.of(new Channel("DBC", DIRECTIONS * GaborBank.FILTERS, BITS, 1, DbcCoder::mirror));

  /** Takes the distance to the neighbours, and to the two ends of a central difference. */
  DbcCoder(int radius, int step) {
    this.radius = radius;
    this.step = step;
    this.bank = GaborBank.reaching(radius + step);
  }

  @Override
  public List<Channel> channels() {
    return channels;
  }

  @Override
  public Optional<String> identity() {
    return Pixels.identity("radius=" + radius + " step=" + step);
  }

  @Override
  public List<CodeMap> code(GrayImage face) {
    List<CodeMap> maps = new ArrayList<>();
    GaborResponse response = new GaborResponse(bank, true, false);
    byte[] rises = new byte[response.energy.length];
    bank.apply(
        Pixels.padded(face),
        response,
        filter -> {
          for (int direction = 0; direction < DIRECTIONS; direction++) {
            int ahead = step * (STEP_Y[direction] * bank.width() + STEP_X[direction]);
            for (int i = Math.abs(ahead); i < rises.length - Math.abs(ahead); i++) {
              rises[i] = (byte) (response.energy[i + ahead] > response.energy[i - ahead] ? 1 : 0);
            }
            maps.add(gather(rises));
          }
        });
    return maps;
  }

  /** Bit 3r + c comes from row r and column c of the 3x3 neighbours. */
  private CodeMap gather(byte[] rises) {
    int width = bank.width();
    int margin = radius + step;
    byte[] rows = new byte[rises.length];
    for (int i = radius; i < rises.length - radius; i++) {
      rows[i] = (byte) (rises[i - radius] | rises[i] << 1 | rises[i + radius] << 2);
    }
    return CodeMap.of(
        width - 2 * margin,
        bank.height() - 2 * margin,
        BITS,
        (x, y) -> {
          int at = (y + margin) * width + x + margin;
          return rows[at - radius * width] | rows[at] << 3 | rows[at + radius * width] << 6;
        });
  }

  /** A mirror swaps the outer columns and the diagonals, and turns a rise along x into a fall. */
  private static int mirror(int bin) {
    int map = bin >> BITS;
    int direction = map % DIRECTIONS;
    int code = (bin & 0b001_001_001) << 2 | (bin & 0b010_010_010) | (bin & 0b100_100_100) >> 2;
    int image =
        DIRECTIONS * GaborBank.mirror(map / DIRECTIONS) + Math.floorMod(-direction, DIRECTIONS);
    return image << BITS | (direction == 0 ? code ^ 0b111_111_111 : code);
  }
}
