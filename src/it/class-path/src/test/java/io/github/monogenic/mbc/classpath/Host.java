package io.github.monogenic.mbc.classpath;

import io.github.monogenic.mbc.eval.SyntheticFaces;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import org.jtransforms.utils.CommonUtils;
import org.visnow.jlargearrays.ConcurrencyUtils;

/** A program that fails if it recognises wrongly, or if its JVM's settings change meanwhile. */
final class Host {
  private static final int PEOPLE = 4;

  private Host() {}

  public static void main(String[] args) throws IOException {
    Map<String, Object> before = settings();
    Door door = new Door(new SyntheticFaces(2).crops(16, 3));
    for (int person = 0; person < PEOPLE; person++) {
      door.enroll("person " + person, photo(person, 0));
    }
    for (int person = 0; person < PEOPLE; person++) {
      requireEqual("person " + person, door.closest(photo(person, 1)));
    }
    requireEqual(before, settings());
  }

  private static Path photo(int person, int shot) throws IOException {
    Path file = Path.of(person + "-" + shot + ".jpg");
    ImageIO.write(
        new SyntheticFaces(1).photo(person, shot).toBufferedImage(), "jpg", file.toFile());
    return file;
  }

  private static Map<String, Object> settings() {
    Map<String, Object> settings = new TreeMap<>();
    settings.put("ImageIO cache", ImageIO.getUseCache());
    settings.put("ImageIO cache folder", ImageIO.getCacheDirectory());
    settings.put("FFT threads", ConcurrencyUtils.getNumberOfThreads());
    settings.put("FFT pool", ConcurrencyUtils.getThreadPool());
    settings.put("FFT size for 2 threads", CommonUtils.getThreadsBeginN_1D_FFT_2Threads());
    settings.put("FFT size for 4 threads", CommonUtils.getThreadsBeginN_1D_FFT_4Threads());
    settings.put("FFT size for threads in 2-D", CommonUtils.getThreadsBeginN_2D());
    System.getProperties().forEach((key, value) -> settings.put(key.toString(), value));
    return settings;
  }

  private static void requireEqual(Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new AssertionError("expected " + expected + "\nbut got  " + actual);
    }
  }
}
