/** A program that has the library on its module path. Its own annotations would need a requires. */
package io.github.monogenic.mbc.modulepath;
