package io.github.monogenic.mbc.internal.text;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Orders names as people do: 2 before 10, and letters whatever their case. */
public final class NaturalOrder implements Comparator<String> {
  private static final Pattern PART = Pattern.compile("(?s)(\\d+)|.");

  @Override
  public int compare(String a, String b) {
    Matcher first = PART.matcher(a);
    Matcher second = PART.matcher(b);
    while (true) {
      boolean moreOfFirst = first.find();
      boolean moreOfSecond = second.find();
      if (!moreOfFirst || !moreOfSecond) {
        return moreOfFirst == moreOfSecond ? a.compareTo(b) : moreOfFirst ? 1 : -1;
      }
      int order =
          first.group(1) != null && second.group(1) != null
              ? new BigInteger(first.group()).compareTo(new BigInteger(second.group()))
              : first.group().compareToIgnoreCase(second.group());
      if (order != 0) {
        return order;
      }
    }
  }
}
