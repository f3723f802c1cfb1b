// A hazard that stands between two spans, too tall for a flight straight from one to the other.
import { boxAround, cornersOf, type Box } from '../../../shapes/plane.js';
import type { Terrain } from '../../terrain/Terrain.js';
import { topSpeedOf } from '../flight.js';
import type { Flight } from '../gaps.js';
import type { Landing } from './Landing.js';

/** In widths: how far the character keeps from a hurdle. */
const CLEARANCE = 1 / 8;

/** The place to make for first: short of the hurdle, and so high that it can cross from there. */
export function overTheHurdle(flight: Flight, terrain: Terrain): Landing | undefined {
  const { settings } = terrain;
  const { width, tuning } = settings;
  const hurdle = hurdleOf(flight, terrain);
  if (!hurdle) return undefined;
  const way = Math.sign(flight.end.x - flight.takeOff.x);
  const speed = topSpeedOf(settings, false);
  const seconds = (hurdle.maxX - hurdle.minX) / speed + speed / (2 * tuning.airAcceleration);
  const x = (way > 0 ? hurdle.minX : hurdle.maxX) - way * CLEARANCE * width;
  // The round foot lets it turn in a little early.
  const brink = { x, y: hurdle.minY + settings.box.radius / 2 };
  const level = brink.y - (tuning.gravity * seconds * seconds) / 8;
  return { end: { x, y: level }, level, way, brink, isOpen: false };
}

/** Where the centre cannot be, for the hazards between a flight's ends and the walls that they stand on. */
function hurdleOf({ takeOff, end }: Flight, terrain: Terrain): Box | undefined {
  const [left, right] = [Math.min(takeOff.x, end.x), Math.max(takeOff.x, end.x)];
  let hurdle: Box | undefined;
  let isDeadly = false;
  for (let y = Math.min(takeOff.y, end.y); ; y = hurdle.minY) {
    const [a, b] = [left, right].map((x) => ({ x, y }));
    const pieces = terrain.piecesIn(boxAround([a, b])).filter(({ barrier }) => barrier?.crossing(a, b));
    if (pieces.length === 0) return isDeadly ? hurdle : undefined;
    const boxes = pieces.map(({ barrier }) => barrier!.box);
    hurdle = boxAround([...boxes, ...(hurdle ? [hurdle] : [])].flatMap(cornersOf));
    if (hurdle.minX < left || hurdle.maxX > right || hurdle.minY >= y) return undefined;
    isDeadly ||= pieces.some(({ deadly }) => deadly);
  }
}
