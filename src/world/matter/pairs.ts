// Matter's pairs: those that it makes with characters, and those that we make in its place.
import type Matter from 'matter-js';
import { forEachDespiteErrors } from '../../core/errors.js';
import type { Vector } from '../../geometry/Vector.js';
import { isCharacterBody, matterOf } from './copies.js';
import { gameListeners } from './Hooks.js';

export type PairEvent = 'collisionStart' | 'collisionActive' | 'collisionEnd';

/** Where a character and a part of a body meet, in the world. */
export interface Meeting {
  point: Vector;
  /** From the part toward the character. */
  normal: Vector;
  depth: number;
}

/** A pair, and what the game is to take it for. Matter's own may be marked a sensor only to keep the solver off it. */
export interface ShownPair {
  readonly pair: Matter.Pair;
  readonly isSensor: boolean;
}

/** Matter's fields that its types leave out. */
export type Pair = Matter.Pair & { contactCount: number; collision: { supportCount: number; depth: number } };
type Pairs = Record<PairEvent | 'list', Matter.Pair[]> & { table: Record<string, Matter.Pair | undefined> };

/** The character's body, in a pair that Matter has made. The other was dynamic, or Matter would have skipped them. */
export function characterIn({ bodyA, bodyB }: Matter.Pair): Matter.Body | undefined {
  if (bodyA.isStatic && isCharacterBody(bodyA)) return bodyA;
  return bodyB.isStatic && isCharacterBody(bodyB) ? bodyB : undefined;
}

/** Matter's own pair of the same two bodies, if it found them overlapping in its latest step. */
export function mattersPair(engine: Matter.Engine, { id }: Matter.Pair): Matter.Pair | undefined {
  return pairsOf(engine).table[id];
}

/** Whether these are the pairs for which `Engine.update` fires this event. */
export function isMattersOwn(engine: Matter.Engine, name: PairEvent, pairs: readonly Matter.Pair[]): boolean {
  return pairs === pairsOf(engine)[name];
}

export function createPair(
  engine: Matter.Engine,
  character: Matter.Body,
  part: Matter.Body,
  meeting: Meeting,
): Matter.Pair {
  const collision = collisionOf(engine, character, part, meeting);
  return matterOf(engine).Pair.create(collision, startOfStep(engine));
}

export function updatePair(
  engine: Matter.Engine,
  pair: Matter.Pair,
  character: Matter.Body,
  meeting: Meeting,
): void {
  const part = pair.bodyA === character ? pair.bodyB : pair.bodyA;
  adopt(engine, pair, collisionOf(engine, character, part, meeting));
}

/** A pair like Matter's own, which the solver does not use. */
export function clonePair(engine: Matter.Engine, { collision }: Matter.Pair): Matter.Pair {
  return matterOf(engine).Pair.create({ ...collision }, startOfStep(engine));
}

/** For a pair that goes on as it was. */
export function renewPair(engine: Matter.Engine, pair: Matter.Pair): void {
  adopt(engine, pair, pair.collision);
}

/** Brings a pair that the game already knows up to date with Matter's own. */
export function copyPair(engine: Matter.Engine, pair: Matter.Pair, { collision }: Matter.Pair): void {
  adopt(engine, pair, { ...collision });
}

/** Makes Matter count a pair that it has just begun among those that go on, later in this step. */
export function countAsActive(engine: Matter.Engine, pair: Matter.Pair): void {
  pairsOf(engine).collisionActive.push(pair);
}

/** Takes a body's pairs out of some of Matter's lists. Once out of `list`, they are neither solved nor ended. */
export function dropPairs(engine: Matter.Engine, body: Matter.Body, from: (PairEvent | 'list')[]): void {
  const pairs = pairsOf(engine);
  for (const name of from) {
    const list = pairs[name];
    for (let i = list.length - 1; i >= 0; i--) {
      if (list[i].bodyA !== body && list[i].bodyB !== body) continue;
      if (name === 'list') delete pairs.table[list[i].id];
      list.splice(i, 1);
    }
  }
}

/** Matter ends a pair only if it was last found before the step began, so one stamped later would linger. */
export function backdatePairs(engine: Matter.Engine, latest: number): void {
  for (const pair of pairsOf(engine).list) pair.timeUpdated = Math.min(pair.timeUpdated, latest);
}

/** Tells the game's listeners of `pairs`, among which are the `shown`. If one throws, the others are still told. */
export function firePairs(
  engine: Matter.Engine,
  name: PairEvent,
  shown: readonly ShownPair[],
  pairs = shown.map(({ pair }) => pair),
): void {
  const { timestamp, lastDelta: delta } = engine.timing;
  const event = { pairs, timestamp, delta, name, source: engine };
  const undoings = shown.map((each) => show(engine, each, name !== 'collisionEnd'));
  try {
    forEachDespiteErrors(gameListeners(engine, name), (listener) => listener.call(engine, event));
  } finally {
    for (const undo of undoings) undo?.();
  }
}

/** If the solver still uses the pair, returns what puts it back. What a listener changes in it stays. */
function show(engine: Matter.Engine, shown: ShownPair, isActive: boolean): (() => void) | undefined {
  const pair = shown.pair as Pair;
  const wanted = { isSensor: shown.isSensor, isActive, contactCount: isActive ? pair.contactCount : 0 };
  const names = Object.keys(wanted) as (keyof typeof wanted)[];
  const before = names.filter((name) => pair[name] !== wanted[name]).map((name) => [name, pair[name]]);
  Object.assign(pair, wanted);
  if (mattersPair(engine, pair) !== pair) return undefined;
  return () => void Object.assign(pair, Object.fromEntries(before));
}

function adopt(engine: Matter.Engine, pair: Matter.Pair, collision: Matter.Collision): void {
  if (mattersPair(engine, pair) !== pair) matterOf(engine).Pair.update(pair, collision, startOfStep(engine));
}

/** Matter measures only polygons that overlap. A character stops a skin short, and is rounder than its polygon. */
function collisionOf(
  engine: Matter.Engine,
  character: Matter.Body,
  part: Matter.Body,
  { point, normal, depth }: Meeting,
): Matter.Collision {
  const { Collision } = matterOf(engine);
  const [bodyA, bodyB] = part.id < character.id ? [part, character] : [character, part];
  const overlap = depth > 0 && Collision.collides(bodyA, bodyB);
  if (overlap) return overlap;

  // Matter's normal points from B to A.
  const sign = bodyA === character ? 1 : -1;
  const x = sign * normal.x + 0;
  const y = sign * normal.y + 0;
  const support: Matter.Vertex = { ...point, index: 0, body: part, isInternal: false };
  return Object.assign(Collision.create(bodyA, bodyB), {
    collided: true,
    depth,
    normal: { x, y },
    tangent: { x: -y, y: x },
    penetration: { x: x * depth, y: y * depth },
    supports: [support, null],
    supportCount: 1,
  });
}

/** Matter stamps pairs with the time at which their step began. */
function startOfStep({ timing }: Matter.Engine): number {
  return timing.timestamp - timing.lastDelta;
}

export function pairsOf(engine: Matter.Engine): Pairs {
  return engine.pairs as unknown as Pairs;
}
