package io.github.monogenic.mbc.benchmarks.speed;

/** How long a job is warmed up and measured. */
enum Pace {
  /** For a target. */
  CAREFUL(2, 10, 6, 500),
  /** For the survey. */
  BRISK(1, 12, 5, 400),
  /** For native code, which needs little warming up. */
  NATIVE(1, 1, 4, 1000),
  /** For a call of about a second. */
  SLOW(1, 1, 4, 0),
  /** For a call of many seconds, whose warming up is part of what users wait for. */
  COLD(3, 0, 1, 0),
  /** For a call of minutes. */
  ONCE(1, 0, 1, 0),
  /** Only to show that it works: in this JVM, and once. */
  QUICK(0, 0, 1, 0);

  final int forks;
  final int warmUps;
  final int iterations;

  /** An iteration's length; 0 for a single call. */
  final int millis;

  Pace(int forks, int warmUps, int iterations, int millis) {
    this.forks = forks;
    this.warmUps = warmUps;
    this.iterations = iterations;
    this.millis = millis;
  }
}
