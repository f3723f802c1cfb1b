// The other characters, as things to keep clear of on the way on or off a platform.
import { charactersNear } from '../../../world/outlines.js';
import { boxAround, cornersOf, distance, overlap, shifted, widened, type Box } from '../../shapes/plane.js';
import type { SidePlayer } from '../gaits.js';
import type { Terrain } from '../terrain/Terrain.js';
import { without, type Interval } from '../terrain/Zone.js';
import type { Transfer } from './leap.js';
import type { Sighting } from './Sighting.js';

export interface Bystander {
  /** What it stands on: null is the level. */
  platform: number | null;
  /** Round it, about that platform's position. */
  box: Box;
}

/** The boxes of the other characters that are in a region. */
export function charactersIn(region: Box, { controller, centre }: SidePlayer): Box[] {
  const range = Math.max(...cornersOf(region).map((corner) => distance(corner, centre)));
  return charactersNear(controller.engine, controller.body, centre, range)
    .map(({ body }) => boxAround(body.vertices))
    .filter((box) => overlap(box, region));
}

/** Undefined if the character is in the air, since then nobody can tell where it will be. */
export function bystanderAt(
  box: Box,
  sightings: readonly Sighting[],
  terrain: Terrain,
): Bystander | undefined {
  const { height, stepHeight } = terrain.settings;
  const soles = widened({ ...box, minY: box.maxY }, 1);
  const carrier = sightings.find((each) => overlap(shifted(each.box, each.position), soles));
  if (carrier) {
    const { x, y } = carrier.position;
    return { platform: carrier.serial, box: shifted(box, { x: -x, y: -y }) };
  }
  const isGrounded =
    terrain.spansIn(shifted(widened(soles, stepHeight), { x: 0, y: -height / 2 })).length > 0;
  return isGrounded ? { platform: null, box } : undefined;
}

/** The widest part of a berth that nobody has taken. */
export function freePartOf(
  berth: Transfer['to'],
  bystanders: readonly Bystander[],
  width: number,
): Transfer['to'] | undefined {
  const taken = bystanders
    .filter(({ platform, box }) => platform === berth.platform && box.minY < berth.y && berth.y < box.maxY)
    .map(({ box }): Interval => [box.minX - 0.75 * width, box.maxX + 0.75 * width]);
  const [widest] = without([berth.left, berth.right], taken).sort((a, b) => b[1] - b[0] - (a[1] - a[0]));
  return widest && { ...berth, left: widest[0], right: widest[1] };
}
