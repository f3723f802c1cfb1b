import Matter from 'matter-js';
import { raycast, SuperCharacterController, type Vector } from 'matter-character';
import type { Level, Marker } from 'matter-character/levels';

type Named = Pick<Marker, 'name' | 'type'>;
type Size = { width: number; height: number };
/** A point on the top of a part's bounds, and how far down from there the part reaches. */
type Top = Vector & { depth: number };

const PLAYER = /^(player|hero)(one)?$/;
/** The surest first: a plain "Spawn" may be an enemy's. */
const SPAWN_NAMES = [
  /^(player|hero)(start|spawn)|^(start|spawn)(player|hero)/,
  PLAYER,
  /^start(ing)?(point|pos|position)?$/,
  /^spawn(point|pos|position)?$/,
];
/** `Fits` looks at every body, and a large map has tens of thousands. */
const MAX_TRIES = 300;
const MAX_POINTS_A_PART = 300;
/** The steepest ground to start on, as its normal's share upward. */
const MIN_NORMAL_UP = 0.7;

function isCalled(pattern: RegExp, { name, type }: Named): boolean {
  return [name, type].some((word) => pattern.test(word.toLowerCase().replace(/[^a-z]/g, '')));
}

export function isSpawn(piece: Named): boolean {
  return SPAWN_NAMES.some((pattern) => isCalled(pattern, piece));
}

/** Whether it has the player's size, as a point or a zone to start in has not. */
export function hasPlayerSize(marker: Marker): boolean {
  return isCalled(PLAYER, marker) && marker.height > 0;
}

function isSolid({ label }: Matter.Body): boolean {
  return label === 'solid';
}

export function isGround(body: Matter.Body): boolean {
  return isSolid(body) || body.label === 'one-way';
}

export function spawnMarkerOf({ markers }: Level): Marker | undefined {
  return SPAWN_NAMES.flatMap((pattern) => markers.find((marker) => isCalled(pattern, marker)) ?? [])[0];
}

/** A compound's first part is only the hull of the others. */
export function partsOf({ parts }: Matter.Body): Matter.Body[] {
  return parts.length > 1 ? parts.slice(1) : parts;
}

/** On the marker, if it is clear and over ground. Or else on the free ground nearest to it, or to the bottom left. */
export function findSpawn({ bodies, bounds }: Level, size: Size, marker?: Marker): Vector {
  const { width, height } = size;
  const engine = Matter.Engine.create();
  Matter.Composite.add(engine.world, bodies);
  const probe = new SuperCharacterController(engine, { position: bounds.min, ...size });

  if (marker) {
    const position = { x: marker.position.x, y: marker.position.y + (marker.height - height) / 2 };
    const below = { x: position.x, y: position.y + bounds.max.y - bounds.min.y + height };
    if (probe.Fits({ position }) && raycast(engine, position, below, isGround)) return position;
  }

  const target = marker?.position ?? { x: bounds.min.x, y: bounds.max.y };
  const distanceOf = ({ x, y }: Vector): number => (x - target.x) ** 2 + (y - target.y) ** 2;
  const tops = topsOf(bodies.filter(isGround), height);
  const inside = tops.filter(({ y }) => y - height >= bounds.min.y);
  const waters = bodies.filter(({ label }) => label === 'water');
  let cramped: Vector | undefined;
  let tries = 0;
  for (const top of inside.sort((a, b) => distanceOf(a) - distanceOf(b))) {
    const position = standingOn(engine, top, size);
    if (!position) continue;
    if (++tries > MAX_TRIES) break;
    if (!probe.Fits({ position })) continue;
    cramped ??= position;
    // With no marker to go by, a pocket in the rock or the bed of a lake is a poor start.
    const room = { width: 3 * width, height, position: { x: position.x, y: position.y - height / 2 } };
    if (marker || (probe.Fits(room) && Matter.Query.point(waters, position).length === 0)) return position;
  }
  if (cramped) return cramped;
  const roof = tops.reduce((highest, top) => (top.y < highest.y ? top : highest));
  return { x: roof.x, y: roof.y - height / 2 };
}

/** Where a character's centre is on the ground under `top`, unless that is steep or has no headroom. */
function standingOn(
  engine: Matter.Engine,
  { x, y, depth }: Top,
  { width, height }: Size,
): Vector | undefined {
  const margin = height / 100;
  const floor = raycast(engine, { x, y: y - margin }, { x, y: y + depth + margin }, isGround);
  if (!floor || -floor.normal.y < MIN_NORMAL_UP) return undefined;
  // A ray skips the part that it starts in, so this one meets whatever lies on the floor.
  const soles = floor.point.y;
  if (raycast(engine, { x, y: soles + margin }, { x, y: soles - height }, isSolid)) return undefined;
  // A round foot meets a slope beside its lowest point.
  return { x, y: soles - height / 2 - (width / 2) * (1 / -floor.normal.y - 1) };
}

function topsOf(ground: Matter.Body[], spacing: number): Top[] {
  return ground.flatMap(partsOf).flatMap(({ bounds: { min, max } }) => {
    const length = Math.min(Math.ceil((max.x - min.x) / spacing) || 1, MAX_POINTS_A_PART);
    return Array.from({ length }, (_, index) => ({
      x: min.x + ((index + 0.5) / length) * (max.x - min.x),
      y: min.y,
      depth: max.y - min.y,
    }));
  });
}
