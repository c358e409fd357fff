package io.github.monogenic.mbc.internal.bfld;

/**
 * What BFLD makes of a face.
 *
 * @param vector each block's discriminants and then its sketch, scaled to their weights
 * @param sketchLength the root mean square of the sketches' lengths before scaling, or 0
 */
@SuppressWarnings("ArrayRecordComponent") // It is handed over once, and never compared.
public record Projected(float[] vector, float sketchLength) {}
