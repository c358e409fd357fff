package io.github.monogenic.mbc.benchmarks.speed;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;

/** Everything that is timed. Each takes its arguments from a line of words. */
public enum Job {
  STAGE,
  EXTRACT,
  SIX_FFTS,
  IDENTIFY,
  BATCH,
  SEARCH,
  READ,
  DETECT,
  PHOTO,
  STREAM,
  TRAIN,
  TRAIN_SYNTHETIC,
  STORE,
  COMMAND;

  /** Does what is not timed, and returns what is. */
  Callable<?> prepare(List<String> words) throws IOException {
    return switch (this) {
      case STAGE -> Stage.valueOf(words.get(0)).prepare();
      case EXTRACT -> Extraction.of(words.get(0));
      case SIX_FFTS -> Extraction.sixTransforms();
      case IDENTIFY -> Searching.identify(words.get(0), number(words, 1));
      case BATCH -> Searching.batch(number(words, 0));
      case SEARCH -> Searching.search(words.get(0), number(words, 1), number(words, 2));
      case READ -> Searching.plainRead(number(words, 0));
      case DETECT -> Detection.of(words.get(0), Detection.Pictures.valueOf(words.get(1)));
      case PHOTO -> Naming.photos(words.get(0), Detection.Pictures.valueOf(words.get(1)));
      case STREAM -> Naming.stream(words.get(0));
      case TRAIN -> Training.onOneThread(words.get(0));
      case TRAIN_SYNTHETIC -> Training.synthetic(number(words, 0), number(words, 1));
      case STORE -> Storage.valueOf(words.get(0)).prepare(number(words, 1));
      case COMMAND -> Command.valueOf(words.get(0)).prepare();
    };
  }

  private static int number(List<String> words, int position) {
    return Integer.parseInt(words.get(position));
  }
}
