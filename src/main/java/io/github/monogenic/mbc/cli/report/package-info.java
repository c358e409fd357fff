/** The command line's pages and pictures. No part of the API. */
@NullMarked
package io.github.monogenic.mbc.cli.report;

import org.jspecify.annotations.NullMarked;
