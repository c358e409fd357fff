/** Not API: image files and BufferedImage, which are all that needs the java.desktop module. */
@NullMarked
package io.github.monogenic.mbc.internal.decode;

import org.jspecify.annotations.NullMarked;
