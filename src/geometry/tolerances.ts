// Every tolerance of the geometry and the controller. Lengths are in pixels.

// Rounding

/** A distance below this is rounding, even a million pixels from the origin. */
export const EPSILON = 1e-7;

/** A distance below this is what a sweep leaves over: no progress, and no nearer. */
export const NEGLIGIBLE = 1e-5;

// Gaps

/** A move stops this far from a surface, so that rounding never turns resting contact into overlap. */
export const SKIN = 0.002;

/** Overlap up to this is left alone, so that a character fits a gap of exactly its own size. */
export const OVERLAP = 0.005;

/** A path that would cut a shape by less than this passes it. This is why tile seams do not snag. */
export const GRAZE = 0.01;

/** A surface this near is being touched. A box's corners have this radius, so that they have a normal. */
export const TOUCH = 0.05;

/** Squeezed by less than this, a character is in a tight spot and not crushed. */
export const CRUSH_DEPTH = 0.2;

/**
 * What a level's maker would call no gap at all. Shapes this close are one surface, a body this close has
 * not left the character, and overlap up to this is a surface touched and not a body that has appeared.
 */
export const SEAM = 0.5;

/** A tread or an opening must go in this far. Less is a flaw in a wall of tiles. */
export const FOOTHOLD = 1;

// Slopes, as the part of a unit normal that lies along up

/** Added to the slope limit, so that a slope of exactly the limit is walkable though Matter rounds vertices. */
export const SLOPE_ALLOWANCE = 1e-5;

/** A face with less is upright: it bears no weight, even against another. */
export const UPRIGHT = 0.004;

/** A face with less, about 85°, is a wall even with the slope limit off. */
export const WALL = 0.08;

/** Half a right angle. It parts ceilings from walls, and a curve of `up` from a change of gravity. */
export const DIAGONAL = Math.SQRT1_2;

// Shares of a size or a motion

/** A character slips past a corner that it clips by up to this share of its shorter side. */
export const CORNER_SLIP = 0.3;

/** Characters jostle into each other. This share of the way to the middle of one is a crush. */
export const SQUEEZE = 0.75;

/** A slanted surface may multiply a motion by this much. Beyond it, a fall slows and a closing wedge crushes. */
export const MAX_LEVERAGE = 4;

/** A platform whose speed jumps by this share for one step, and comes back, is being moved out of step. */
export const STUTTER = 0.03;

/** Two moves of a platform are on one course if the cosine between them is above this: about 14°. */
export const SAME_COURSE = 0.97;

// Reading Matter

/**
 * Matter moves a body by adding a difference, so one that is put back lands a bit or two away. Rounding
 * poses to these steps of a pixel and a radian makes the two readings equal, and a rollback exact.
 */
export const POSITION_STEPS = 2 ** 22;
export const ANGLE_STEPS = 2 ** 34;

/** The same for the outlines that navigation bakes, so that a body moved away and back reads the same. */
export const OUTLINE_STEPS = 2 ** 16;

/** Matter rounds a circle's vertices to this, and lets rounding gather in those of a body that moves. */
export const VERTEX_ROUNDING = 1e-3;

/** Below this sine two edges are one, and below this length two vertices. Else rounding picks the nearest. */
export const DEGENERATE = 1e-6;

// Pushing dynamic bodies

/** A contact stands in the way of a push if it faces it within about 25°. */
export const HEAD_ON = 0.9;

/** A load this far beyond a support still counts as over it: on a crate's very edge, for one. */
export const OVERHANG = 2;
