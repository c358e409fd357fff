package io.github.monogenic.mbc.internal.pipeline;

import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.cells.Cells;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A face after filtering and coding.
 *
 * @param pixels the face as it was rendered
 * @param maps the codes for the first stage; none for Monogenic PCA
 * @param cells the codes for the second stage, if there is one
 */
public record Coded(GrayImage pixels, List<CodeMap> maps, @Nullable Cells cells) {}
