/** A module that uses the library and its two optional jars, and requires none of their own. */
module io.github.monogenic.mbc.modulepath {
  requires io.github.monogenic.mbc;
  requires io.github.monogenic.mbc.baselines;
  requires io.github.monogenic.mbc.report;
}
