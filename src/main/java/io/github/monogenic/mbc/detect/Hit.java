package io.github.monogenic.mbc.detect;

/** A window that got far into a cascade, and how strongly it did. */
record Hit(Window window, double strength) {}
