// The other characters, as things to keep clear of on the way on or off a platform.
import type Matter from 'matter-js';
import { characterOf } from '../../../controller/CharacterCollider.js';
import { charactersNear } from '../../../world/outlines.js';
import { worldOf } from '../../../world/World.js';
import type { Journey } from '../../Journey.js';
import { LEAST_PUSH } from '../../pace.js';
import { boxAround, cornersOf, distance, overlap, shifted, widened, type Box } from '../../shapes/plane.js';
import type { SidePlayer } from '../gaits.js';
import type { Terrain } from '../terrain/Terrain.js';
import { without, type Interval } from '../terrain/Zone.js';
import type { Ride } from '../traversals/ride.js';
import { sweep } from './keepClear.js';
import type { Sighting } from './Sighting.js';

/** Seconds for which one who is walking where the character means to land is taken to walk on. */
const WALKING_ON = 0.5;
/** In widths: how far from another's side it puts its centre. */
export const ELBOW_ROOM = 0.75;

/** The agents, by their bodies. Two might otherwise jump at each other on the same step. */
export const riders = new WeakMap<Matter.Body, { readonly journey: Journey }>();

type Seen = Box & { body: Matter.Body };

export interface Bystander {
  /** What it stands on: null is the level. */
  platform: number | null;
  /** Round where it may be, about that platform's position. */
  box: Box;
}

/** The boxes of the other characters that are in a region. */
export function charactersIn(region: Box, { controller, centre }: SidePlayer): Seen[] {
  const range = Math.max(...cornersOf(region).map((corner) => distance(corner, centre)));
  return charactersNear(controller.engine, controller.body, centre, range)
    .map(({ body }) => ({ ...boxAround(body.vertices), body }))
    .filter((box) => overlap(box, region));
}

/** Those near a transfer, or on a platform that it is to or from, wherever that is now. */
export function charactersAbout(
  { course, from, to }: Ride,
  player: SidePlayer,
  platforms: readonly Sighting[],
): Seen[] {
  const decks = platforms.filter(({ tag }) => tag === from.platform || tag === to.platform);
  const regions = [
    course,
    ...decks.map(({ box, position }) => widened(shifted(box, position), player.controller.height)),
  ];
  return regions.flatMap((region) => charactersIn(region, player));
}

/** Undefined if one is in the air or setting off, since then nobody can tell where it will be. */
export function bystandersOf(
  ride: Ride,
  player: SidePlayer,
  platforms: readonly Sighting[],
  terrain: Terrain,
): Bystander[] | undefined {
  const { engine, height, stepHeight, tuning } = terrain.settings;
  const bystanders: Bystander[] = [];
  for (const box of charactersAbout(ride, player, platforms)) {
    if (riders.get(box.body)?.journey.crossing) return undefined;
    const soles = widened({ ...box, minY: box.maxY }, 1);
    const carrier = platforms.find((each) => overlap(shifted(each.box, each.position), soles));
    const centres = shifted(widened(soles, stepHeight), { x: 0, y: -height / 2 });
    if (!carrier && terrain.spansIn(centres).length === 0) return undefined;

    const platform = carrier?.tag ?? null;
    const { x, y } = carrier?.position ?? { x: 0, y: 0 };
    const speed = characterOf(worldOf(engine).bodies.colliderOf(box.body))?.speedRight ?? 0;
    const walksOn = platform === ride.to.platform && Math.abs(speed) > LEAST_PUSH * tuning.walkSpeed;
    const stride = walksOn ? Math.sign(speed) * tuning.walkSpeed * WALKING_ON : 0;
    bystanders.push({
      platform,
      box: sweep(box, [
        { x: -x, y: -y },
        { x: stride - x, y: -y },
      ]),
    });
  }
  return bystanders;
}

/** The widest part of a berth that nobody has taken. */
export function freePartOf(
  berth: Ride['to'],
  bystanders: readonly Bystander[],
  width: number,
): Ride['to'] | undefined {
  const taken = bystanders
    .filter(({ platform, box }) => platform === berth.platform && box.minY < berth.y && berth.y < box.maxY)
    .map(({ box }): Interval => [box.minX - ELBOW_ROOM * width, box.maxX + ELBOW_ROOM * width]);
  const [widest] = without([berth.left, berth.right], taken).sort((a, b) => b[1] - b[0] - (a[1] - a[0]));
  return widest && { ...berth, left: widest[0], right: widest[1] };
}
