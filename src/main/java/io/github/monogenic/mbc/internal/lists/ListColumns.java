package io.github.monogenic.mbc.internal.lists;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Point;
import io.github.monogenic.mbc.internal.lists.TextTable.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Which of a list's columns hold the path, the person and the eyes.
 *
 * @param person its column, or -1 if names are not wanted
 * @param eyes the columns of left x, left y, right x and right y, or none
 */
record ListColumns(Row header, int path, int person, List<Integer> eyes) {
  private static final String EYE_NAMES = "left_x, left_y, right_x and right_y";
  private static final List<String> EYES =
      List.of(
          eye("left|le?", 'x'), eye("left|le?", 'y'), eye("right|re?", 'x'), eye("right|re?", 'y'));
  private static final String ANY_EYE = ".*eye.*[xy]|[xy].*eye.*";
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d{1,2})?");
  private static final Pattern THOUSANDS = Pattern.compile("[1-9],\\d{3}");

  /** The columns, if the row is a header. */
  static Optional<ListColumns> of(Row row, boolean labelled) throws IOException {
    int path = find(row, "path");
    int person = labelled ? find(row, "person") : -1;
    if (path < 0 || (labelled && person < 0)) {
      return Optional.empty();
    }
    List<Integer> eyes = new ArrayList<>();
    for (String name : EYES) {
      eyes.add(find(row, name));
    }
    eyes.removeIf(column -> column < 0);
    boolean meantEyes =
        !eyes.isEmpty() || row.cells().stream().anyMatch(cell -> key(cell).matches(ANY_EYE));
    if (meantEyes && eyes.size() < EYES.size()) {
      throw row.error("the eyes need four columns, named " + EYE_NAMES);
    }
    return Optional.of(new ListColumns(row, path, person, eyes));
  }

  /** A row's eyes, unless it leaves all their cells empty. */
  Optional<Eyes> eyesIn(Row row) throws IOException {
    if (eyes.stream().allMatch(column -> row.cell(column).isEmpty())) {
      return Optional.empty();
    }
    return Optional.of(new Eyes(point(row, 0), point(row, 2)));
  }

  private Point point(Row row, int first) throws IOException {
    return new Point(number(row, eyes.get(first)), number(row, eyes.get(first + 1)));
  }

  private double number(Row row, int column) throws IOException {
    String text = row.cell(column);
    String what = header.cell(column) + " is '" + text + "', which ";
    if (THOUSANDS.matcher(text).matches()) {
      throw row.error(
          what + "is ambiguous: write " + text.replace(",", "") + " or " + text.replace(',', '.'));
    }
    if (!NUMBER.matcher(text).matches() || text.length() > 100) {
      throw row.error(what + "is not a number");
    }
    return Double.parseDouble(text.replace(',', '.'));
  }

  private static int find(Row row, String name) throws IOException {
    int[] columns =
        IntStream.range(0, row.cells().size())
            .filter(i -> key(row.cell(i)).matches(name))
            .toArray();
    if (columns.length > 1) {
      throw row.error("two columns mean '" + row.cell(columns[0]) + "'");
    }
    return columns.length == 0 ? -1 : columns[0];
  }

  private static String key(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[\\s\"_.-]", "");
  }

  private static String eye(String side, char axis) {
    String eye = "(eye)?(" + side + ")(eye)?";
    return eye + axis + "|" + axis + eye;
  }
}
