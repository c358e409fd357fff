/** A module that uses the library. */
module io.github.monogenic.mbc.modulepath {
  requires io.github.monogenic.mbc;
  // The library is an automatic module, which cannot require its CSV reader for itself.
  requires de.siegmar.fastcsv;
  requires static org.jspecify;
}
