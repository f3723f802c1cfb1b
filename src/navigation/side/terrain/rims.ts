// The upper rim of a solid's zone: the part that bears a character, and the part that it slides down.
import { CORNER_SLIP, SKIN, UPRIGHT } from '../../../geometry/tolerances.js';
import { cos, sin } from '../../../geometry/trig.js';
import type { Vector } from '../../../geometry/Vector.js';
import type { Outline } from '../../../world/outlines.js';
import type { BakeSettings } from '../../BakeSettings.js';
import type { Facet } from '../../shapes/grow.js';
import { between } from '../../shapes/plane.js';
import { JOINED, type Stretch } from './Span.js';
import type { Zone } from './Zone.js';

/** A facet of a curve has at most this angle, in radians, on each side of its normal. */
const HALF_FACET = 0.2;

/** A line down which the centre slides. */
export interface Flank {
  top: Vector;
  foot: Vector;
}

export function isGentle({ y }: Vector, { slopeLimit }: BakeSettings): boolean {
  return -y >= cos(slopeLimit) - 1e-6 && y < 0;
}

export function topOf(outline: Outline, zone: Zone, settings: BakeSettings): Stretch[] {
  const { box, slopeLimit } = settings;
  // It stops short of the sides, so that a hole exactly as wide as a box still breaks the ground.
  const [first, last] = [zone.box.minX + JOINED, zone.box.maxX - JOINED];
  // A box with no more than this on a ledge slips into a narrow opening beside it.
  const brink = CORNER_SLIP * box.inradius;
  const [firstFirm, lastFirm] = [first + brink, last - brink];
  return zone.facets.flatMap((facet, i) => {
    if (!bears(facet, settings)) return [];
    const isFirm = isFace(facet) && (outline.radius === 0 || leastRiseOf(facet) >= cos(slopeLimit));
    const [a, b] = endsOf(zone, i, settings);
    const at = (x: number): Vector => between(a, b, (x - a.x) / (b.x - a.x));
    const [from, to] = [Math.max(a.x, first), Math.min(b.x, last)];
    const cuts = [from, ...[firstFirm, lastFirm].filter((x) => x > from && x < to), to];
    return (from < to ? cuts.slice(1) : []).map((right, j) => ({
      left: at(cuts[j]),
      right: at(right),
      isFirm: isFirm && cuts[j] >= firstFirm && right <= lastFirm,
      isOneWay: outline.surface.oneWay,
      gait: 'walk',
      cost: 1,
    }));
  });
}

/** The edge of a tread is not among them, since it holds a character at any angle. */
export function flanksOf(zone: Zone, settings: BakeSettings): Flank[] {
  return zone.facets.flatMap(({ normal, faces }, i) => {
    if (normal.y > -UPRIGHT || [normal, ...faces].some((each) => isGentle(each, settings))) return [];
    const [top, foot] = endsOf(zone, i, settings).sort((a, b) => a.y - b.y);
    return { top, foot };
  });
}

function bears(facet: Facet, settings: BakeSettings): boolean {
  const { normal, faces } = facet;
  const gentleFaces = faces.filter((face) => isGentle(face, settings)).length;
  const isPeak = faces[0].x < 0 && faces[1].x > 0;
  if (!isGentle(normal, settings) || (gentleFaces === 0 && !isPeak)) return false;
  // A round foot meets even an edge that is too high to step on at a gentle angle.
  return gentleFaces === 2 || (1 - leastRiseOf(facet)) * (settings.box.radius + SKIN) <= settings.stepHeight;
}

function isFace({ faces }: Facet): boolean {
  return faces[0] === faces[1];
}

/** The rise of the true, curved surface at the facet's steeper end. */
function leastRiseOf({ normal }: Facet): number {
  return -normal.y * cos(HALF_FACET) - Math.abs(normal.x) * sin(HALF_FACET);
}

function endsOf({ facets }: Zone, i: number, { box }: BakeSettings): Vector[] {
  return [facets[i], facets[(i + 1) % facets.length]].map(({ start }) => ({
    x: start.x,
    y: start.y - box.coreY,
  }));
}
