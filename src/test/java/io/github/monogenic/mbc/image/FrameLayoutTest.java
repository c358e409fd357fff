package io.github.monogenic.mbc.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FrameLayoutTest {
  private static final byte[] SIX = {1, 2, 3, 4, 5, (byte) 200};
  private static final FrameLayout THREE_BY_TWO = FrameLayout.gray(3, 2);

  @Test
  void theUsualFormatsGiveTheirLuma() {
    byte[] planar = {1, 2, 3, 4, 9, 9};
    byte[] packed = {1, 9, 2, 9, 3, 9, 4, 9};
    byte[] uyvy = {9, 1, 9, 2, 9, 3, 9, 4};
    assertThat(
            List.of(
                FrameLayout.nv21(2, 2).copy(planar),
                FrameLayout.i420(2, 2).view(planar),
                FrameLayout.yuyv(2, 2).copy(packed),
                FrameLayout.yuyv(2, 2).withOffset(1).view(uyvy)))
        .allSatisfy(image -> assertThat(image.toArray()).containsExactly(1, 2, 3, 4));
  }

  @Test
  void turnsAreClockwiseAndStepsApplyInOrder() {
    assertThat(THREE_BY_TWO.turned(90).view(SIX)).hasToString("2x3 image");
    assertShows(THREE_BY_TWO.turned(90), 4, 1, 5, 2, 200, 3);
    assertShows(THREE_BY_TWO.turned(180), 200, 5, 4, 3, 2, 1);
    assertShows(THREE_BY_TWO.turned(-90), 3, 200, 2, 5, 1, 4);
    assertShows(THREE_BY_TWO.mirrored(), 3, 2, 1, 200, 5, 4);
    assertShows(THREE_BY_TWO.turned(90).mirrored(), 1, 4, 2, 5, 3, 200);
    assertShows(THREE_BY_TWO.mirrored().turned(90), 200, 3, 5, 2, 4, 1);
  }

  @Test
  void anyLayoutInAnyBufferGivesThePixelsAndLeavesThePosition() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      int width = 1 + random.nextInt(9);
      int height = 1 + random.nextInt(9);
      int pixel = 1 + random.nextInt(3);
      int row = width * pixel + random.nextInt(5);
      int offset = random.nextInt(4);
      // The buffer ends at the last pixel, as Android's do.
      byte[] bytes = new byte[3 + offset + (height - 1) * row + (width - 1) * pixel + 1];
      random.nextBytes(bytes);
      GrayImage expected =
          Images.of(width, height, (x, y) -> bytes[(int) (3 + offset + y * row + x * pixel)] & 255);
      FrameLayout layout =
          FrameLayout.gray(width, height).withOffset(offset).withStrides(row, pixel);
      for (int step = 0; step < 3; step++) {
        int turn = 90 * random.nextInt(-1, 4);
        layout = turn < 0 ? layout.mirrored() : layout.turned(turn);
        expected = turn < 0 ? expected.mirrored() : expected.turned(turn);
      }
      for (ByteBuffer buffer :
          List.of(
              ByteBuffer.wrap(bytes).position(1).slice().position(2),
              ByteBuffer.wrap(bytes).asReadOnlyBuffer().position(3),
              ByteBuffer.allocateDirect(bytes.length).put(bytes).position(3))) {
        int position = buffer.position();
        GrayImage view = layout.view(buffer);
        assertThat(layout.copy(buffer).toArray()).isEqualTo(expected.toArray());
        assertThat(buffer.position()).isEqualTo(position);
        buffer.limit(0);
        assertThat(view.toArray()).isEqualTo(expected.toArray());
        assertThat(view.at(0, view.height() - 1)).isEqualTo(expected.at(0, view.height() - 1));
      }
    }
  }

  @Test
  void onlyAViewFollowsItsBuffer() {
    byte[] frame = SIX.clone();
    GrayImage view = THREE_BY_TWO.view(frame);
    List<GrayImage> copies =
        List.of(
            THREE_BY_TWO.copy(frame),
            view.crop(new Box(0, 0, 3, 2)),
            view.turned(180).turned(180).crop(new Box(0, 0, 3, 2)),
            view.resize(3, 2));
    Arrays.fill(frame, (byte) 0);
    assertThat(view.toArray()).containsOnly(0);
    assertThat(copies).allMatch(copy -> copy.at(2, 1) == 200);
  }

  @Test
  void aRunOfARowRepeatsTheEdges() {
    GrayImage image = GrayImage.of(3, 2, SIX);
    float[] run = new float[8];
    image.copyRow(-2, 7, run, 1, 6);
    assertThat(run).containsExactly(0, 4, 4, 4, 5, 200, 200, 0);
    image.copyRow(Integer.MIN_VALUE, -1, run, 0, 8);
    assertThat(run).containsOnly(1);
    assertThatIndexOutOfBoundsException().isThrownBy(() -> image.copyRow(0, 0, run, 7, 2));
  }

  @Test
  void aFaceIsRenderedFromAViewInUnderEightyKilobytes() {
    byte[] frame = new byte[640 * 480];
    new Random(1).nextBytes(frame);
    Eyes eyes = new Eyes(new Point(200, 300), new Point(290, 310));
    Runnable render =
        () ->
            Face.ofEyes(FrameLayout.nv21(640, 480).turned(90).view(frame), eyes)
                .render(Framing.STANDARD);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    render.run();
    long before = threads.getCurrentThreadAllocatedBytes();
    render.run();
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(80_000);
  }

  @Test
  void badLayoutsAreRefusedByCause() {
    assertRefused(() -> FrameLayout.yuyv(2, 2).view(SIX), "needs 7 bytes, not 6");
    assertRefused(() -> THREE_BY_TWO.copy(ByteBuffer.wrap(SIX).position(6)), "6 bytes, not 0");
    assertRefused(() -> THREE_BY_TWO.withOffset(Integer.MAX_VALUE).view(SIX), "2147483653 bytes");
    assertRefused(() -> THREE_BY_TWO.withStrides(4, 2), "row stride of 4 is too short");
    assertRefused(() -> THREE_BY_TWO.withStrides(3, 0), "the pixel stride must be");
    assertRefused(() -> THREE_BY_TWO.withOffset(-1), "the offset must be");
    assertRefused(() -> THREE_BY_TWO.turned(1), "multiple of 90 degrees, not 1");
    assertRefused(() -> FrameLayout.nv21(0, 480), "not 0x480");
  }

  private static void assertShows(FrameLayout layout, float... expected) {
    assertThat(layout.view(SIX).toArray()).containsExactly(expected);
    assertThat(layout.copy(SIX).toArray()).containsExactly(expected);
  }

  private static void assertRefused(Runnable call, String cause) {
    assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(cause);
  }
}
