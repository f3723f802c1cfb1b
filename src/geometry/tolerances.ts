/** A move stops this far from a surface, so that rounding never turns resting contact into overlap. */
export const SKIN = 0.002;

/** A path that would cut a shape by less than this passes it. This is why tile seams do not snag. */
export const GRAZE = 0.01;

/** Overlap up to this is left alone, so that a character fits a gap of exactly its own size. */
export const OVERLAP = 0.005;

/** A surface this near is being touched. */
export const TOUCH = 0.05;

/** Distances below this are rounding, even a million pixels from the origin. */
export const EPSILON = 1e-7;
