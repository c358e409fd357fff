package io.github.monogenic.mbc.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/**
 * Groups of faces as one HTML page that needs no other file and runs no script. Its template,
 * {@code groups.mustache}, escapes all text.
 *
 * @param groups the faces of each group, in the order of their numbers
 */
public record GroupsPage(String summary, List<List<Portrait>> groups) {
  /** What every such page has among its first bytes. */
  public static final String MARK = "<meta name=\"generator\" content=\"mbc group\">";

  private static final int THUMBNAIL = 80;

  /**
   * One face on the page.
   *
   * @param caption what stands below it
   * @param source its file and box
   * @param fault what is wrong with the picture, or nothing
   * @param png from {@link #thumbnail}
   */
  public record Portrait(String caption, String source, String fault, String png) {}

  /** What the group with a number is called, here and elsewhere. */
  public static String name(int group) {
    return "group " + group;
  }

  /** A small picture of a face, in Base64. */
  public static String thumbnail(Face face) {
    return Base64.getEncoder()
        .encodeToString(
            Png.of(face.render(Framing.STANDARD).resize(THUMBNAIL, THUMBNAIL).toBufferedImage()));
  }

  /** Writes the page. */
  public void writeTo(OutputStream out) throws IOException {
    Map<String, Object> page = Map.of("summary", summary, "sections", sections());
    try (Reader template =
        new InputStreamReader(
            requireNonNull(GroupsPage.class.getResourceAsStream("groups.mustache")), UTF_8)) {
      Writer text = new OutputStreamWriter(out, UTF_8);
      Mustache.compiler().emptyStringIsFalse(true).compile(template).execute(page, text);
      text.flush();
    }
  }

  /**
   * A section for each group of several faces, and one for the rest, which bear their own names.
   */
  private List<Map<String, Object>> sections() {
    List<Map<String, Object>> sections = new ArrayList<>();
    List<Map<String, Object>> alone = new ArrayList<>();
    for (int group = 1; group <= groups.size(); group++) {
      List<Portrait> faces = groups.get(group - 1);
      if (faces.size() > 1) {
        sections.add(
            section(name(group), faces.size(), List.of(Map.of("name", "", "faces", faces))));
      } else {
        alone.add(Map.of("name", name(group), "faces", faces));
      }
    }
    if (!alone.isEmpty()) {
      sections.add(section("each alone", alone.size(), alone));
    }
    return sections;
  }

  private static Map<String, Object> section(
      String title, int faces, List<Map<String, Object>> groups) {
    return Map.of("title", title, "count", "(" + faces + ")", "groups", groups);
  }
}
