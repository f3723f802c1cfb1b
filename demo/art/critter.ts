import { Rectangle, Texture } from 'pixi.js';
import { type Brush, CREAM, INK, line, oval, paint, pivot, shape, slab } from './paint.js';
import { type ClipName, motions, type Pose, restingPose } from './poses.js';

/** What tells one character from another. Frames are painted once for each Look object, so share them. */
export interface Look {
  coat: string;
  scarf: string;
  ears: keyof typeof ears;
  tail?: boolean;
  /** Paints over the head, whose centre is the origin. */
  hat?(brush: Brush): void;
  /** Paints in the front hand, which is the origin; the arm points along +y. */
  held?(brush: Brush): void;
}

/** The size of the painted figure, ears aside. */
export const CRITTER_HEIGHT = 48;
const CELL = 88;
const COLUMNS = 9;
const OUTLINE = 1.3;

const ears = {
  pointed: { outer: 'M-5 2 Q-6-8-2-13 Q4-8 6 1Z', inner: 'M-2.5 0 Q-3-5-1.5-8 Q2-5 3 0Z' },
  round: { outer: 'M-5 2 C-8-10 8-10 5 2Z', inner: 'M-2.5 0 C-4-6 4-6 2.5 0Z' },
  long: { outer: 'M-3 2 C-9-22 7-22 3 2Z', inner: 'M-1 0 C-4-16 2-16 1 0Z' },
  none: undefined,
};

export const fox: Look = { coat: '#ff8a3d', scarf: '#2fd4c0', ears: 'pointed', tail: true };

function paintLimb(brush: Brush, length: number, colour: string): void {
  shape(brush, slab(-2.4, -2, 4.8, length + 2, 2.4), colour, OUTLINE);
}

function paintHead(brush: Brush, look: Look, pose: Pose): void {
  const ear = ears[look.ears];
  for (const x of ear ? [5.5, -6] : []) {
    pivot(brush, x, -8, x * 0.04 - pose.wind * 0.2, () => {
      shape(brush, ear!.outer, look.coat, OUTLINE);
      shape(brush, ear!.inner, '#2a1b3d88');
    });
  }
  shape(brush, 'M-13 4 Q-13-11 0-11 Q12-11 12.5 0 L15 3 Q12 10 0 10 Q-9 10-13 4Z', look.coat, OUTLINE);
  shape(brush, 'M-9 7.5 Q-5 0 2 3 Q7 4 12.5 0.5 L15 3 Q12 10 0 10 Q-6 10-9 7.5Z', CREAM);
  shape(brush, oval(14, 2.4, 1.9, 1.5), INK);
  for (const x of [0.5, 8]) {
    if (pose.eyes === 'shut') line(brush, `M${x - 2}-1 q2 1.8 4 0`, INK, 1.3);
    else {
      shape(brush, oval(x, -1.5, 1.7, 2.6), INK);
      shape(brush, oval(x + 0.5, -2.5, 0.7), '#fff');
    }
  }
  if (pose.eyes === 'fierce') line(brush, 'M-2-6 l5 2 M11-6 l-5 2', INK, 1.3);
  look.hat?.(brush);
}

/** Paints a character facing right, with the centre of its capsule at the origin. */
export function paintCritter(brush: Brush, look: Look, pose: Pose): void {
  brush.translate(0, 24 * (1 - pose.stretch) + pose.bob);
  brush.scale(1 / pose.stretch, pose.stretch);
  brush.rotate(pose.lean);
  if (look.tail) {
    pivot(brush, -6, 12, pose.tail, () => {
      shape(brush, 'M2 2 C-12 7-21-3-18-16 C-8-15-6-7 2-4Z', look.coat, OUTLINE);
      shape(brush, 'M-18-16 Q-13-15.5-10-12.5 L-13-11 L-13-8 L-16-8.5 L-18-6 Q-19.2-11-18-16Z', CREAM);
    });
  }
  pivot(brush, -3, 15, -pose.backLeg, () => paintLimb(brush, 8 - pose.bob, '#4a2c4d'));
  pivot(brush, 3.5, 15, -pose.frontLeg, () => paintLimb(brush, 8 - pose.bob, '#5d3757'));
  if (pose.reach > 0) pivot(brush, 2, 4, -pose.farArm, () => paintLimb(brush, pose.reach, look.coat));
  shape(brush, slab(-8, -3, 16, 21, 7.5), look.coat, OUTLINE);
  shape(brush, oval(3, 10, 4.5, 6.5), CREAM);
  pivot(brush, -6, 1, 0.35 + pose.wind * 1.25, () => {
    shape(brush, 'M-2 0 Q-4 7-3 14 L0 12 L3.5 14 Q1 7 2 0Z', look.scarf, OUTLINE);
  });
  shape(brush, slab(-9.5, -3, 19, 6.5, 3), look.scarf, OUTLINE);
  pivot(brush, 0, -12, -pose.chin, () => paintHead(brush, look, pose));
  pivot(brush, -2, 6, -pose.arm, () => {
    pivot(brush, 0, 7, 0, () => look.held?.(brush));
    paintLimb(brush, 7.5, look.coat);
  });
}

function paintFrames(look: Look): Record<ClipName, Texture[]> {
  const cells = Object.entries(motions).flatMap(([clip, motion]) =>
    Array.from({ length: motion.frames }, (_, frame) => {
      const progress = frame / motion.frames;
      return { clip, pose: { ...restingPose, ...motion.pose(Math.sin(progress * 2 * Math.PI), progress) } };
    }),
  );
  const areaOf = (index: number): Rectangle =>
    new Rectangle((index % COLUMNS) * CELL, Math.floor(index / COLUMNS) * CELL, CELL, CELL);

  const { source } = paint(COLUMNS * CELL, Math.ceil(cells.length / COLUMNS) * CELL, (brush) => {
    cells.forEach(({ pose }, index) => {
      const { x, y } = areaOf(index);
      pivot(brush, x + CELL / 2, y + CELL / 2, 0, () => paintCritter(brush, look, pose));
    });
  });
  const frames: Record<string, Texture[]> = {};
  cells.forEach(({ clip }, index) =>
    (frames[clip] ??= []).push(new Texture({ source, frame: areaOf(index) })),
  );
  return frames as Record<ClipName, Texture[]>;
}

const painted = new WeakMap<Look, Record<ClipName, Texture[]>>();

/** The frames of every clip, on one sheet. */
export function framesOf(look: Look): Record<ClipName, Texture[]> {
  if (!painted.has(look)) painted.set(look, paintFrames(look));
  return painted.get(look)!;
}
