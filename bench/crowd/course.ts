// The level and the input that every contender gets. Pixels, with y down.
export interface Point {
  x: number;
  y: number;
}

export const DT = 1 / 60;
export const TILE = 32;
/** The package's defaults, for the contenders that have none. */
export const CHARACTER = {
  width: 24,
  height: 48,
  stepHeight: 12,
  slopeLimit: (50 * Math.PI) / 180,
  walkSpeed: 240,
  walkAcceleration: 2400,
  airAcceleration: 1600,
  gravity: 1800,
  jumpSpeed: Math.sqrt(2 * 1800 * 96),
  maxFallSpeed: 900,
};

export interface Course {
  boxes: { x: number; y: number; width: number; height: number }[];
  /** Convex outlines, clockwise. */
  hills: Point[][];
  starts: Point[];
}

/** A floor of separate tiles with its top at 0, and on each 40 tiles of it a hill and a flight of stairs. */
export function course({
  tiles,
  characters,
  rows = 1,
}: {
  tiles: number;
  characters: number;
  rows?: number;
}): Course {
  const length = (tiles / rows) * TILE;
  const boxes = Array.from({ length: tiles }, (_, i) => ({
    x: (Math.floor(i / rows) + 0.5) * TILE,
    y: ((i % rows) + 0.5) * TILE,
    width: TILE,
    height: TILE,
  }));
  const hills: Point[][] = [];
  for (let x = 0; x < length; x += 40 * TILE) {
    hills.push(
      [
        [100, 0],
        [240, -70],
        [340, -70],
        [520, 0],
      ].map(([dx, y]) => ({ x: x + dx, y })),
    );
    for (let step = 0; step < 4; step++)
      boxes.push({ x: x + 900, y: -5 - 10 * step, width: 320 - 64 * step, height: 10 });
  }
  for (const x of [0, length]) boxes.push({ x, y: -200, width: TILE, height: 400 });
  const starts = Array.from({ length: characters }, (_, i) => ({
    x: 60 + ((length - 120) * (i + 0.5)) / characters,
    y: -110,
  }));
  return { boxes, hills, starts };
}

/** Each character turns round every three seconds, and makes a full jump every two, all out of step. */
export const directionOf = (character: number, step: number): number =>
  (step + character * 37) % 360 < 180 ? 1 : -1;
export const holdsJump = (character: number, step: number): boolean => (step + character * 53) % 120 < 24;
export const pressesJump = (character: number, step: number): boolean => (step + character * 53) % 120 === 0;

export interface Contender {
  /** The whole of one frame: input, characters and engine. */
  tick(): void;
  positions(): Point[];
}

/** A velocity in px/s, for contenders that leave it to the game. */
export function accelerate(velocity: Point, grounded: boolean, character: number, step: number): void {
  const most = (grounded ? CHARACTER.walkAcceleration : CHARACTER.airAcceleration) * DT;
  velocity.x += Math.max(
    -most,
    Math.min(most, directionOf(character, step) * CHARACTER.walkSpeed - velocity.x),
  );
  if (grounded && pressesJump(character, step)) velocity.y = -CHARACTER.jumpSpeed;
  else velocity.y = Math.min(CHARACTER.maxFallSpeed, velocity.y + CHARACTER.gravity * DT);
}

/** Plays four seconds, and says how much walking and jumping was really done. */
export function travelOf(contender: Contender): { speed: number; jumped: number; fallen: number } {
  const steps = 240;
  let before = contender.positions();
  let distance = 0;
  const rises = before.map(() => 0);
  for (let step = 0; step < steps; step++) {
    contender.tick();
    const now = contender.positions();
    now.forEach(({ x, y }, i) => {
      distance += Math.abs(x - before[i].x);
      // Walking up the steepest hill rises 2 px a step; a jump starts at nearly 10.
      if (before[i].y - y > 6) rises[i]++;
    });
    before = now;
  }
  return {
    speed: distance / before.length / (steps * DT),
    jumped: rises.filter((count) => count >= 5).length / before.length,
    fallen: before.filter(({ y }) => !(y < 0)).length,
  };
}
