import { POINT } from '../../../geometry/RoundedBox.js';
import { SKIN } from '../../../geometry/tolerances.js';
import type { Vector } from '../../../geometry/Vector.js';
import type { Outline } from '../../../world/outlines.js';
import type { BakeSettings } from '../../BakeSettings.js';
import type { Box } from '../../shapes/plane.js';
import type { Abilities } from '../rehearsal/abilities.js';
import { flanksOf, topOf, type Flank } from './rims.js';
import type { Stretch } from './Span.js';
import type { Wall } from './walls.js';
import { TOUCHING, Zone, type Figure } from './Zone.js';

/** In widths: how near the ground comes to a hazard, how near a link may pass, and what counts as being on costly ground. */
const HAZARD_MARGIN = 1 / 8;
const HAZARD_CLEARANCE = 1 / 32;
const UNDERFOOT = 1 / 96;
/** In heights: how far below the surface a swimmer's centre floats. */
export const FLOATING = 1 / 8;

/** One convex part of the level, and what it means for the centre of a character. */
export class Piece {
  readonly box: Box;
  readonly cost: number;
  /** Where the centre cannot be. A one-way has one too, and a sensor has none. */
  readonly solid: Zone | undefined;
  /** Where its cost applies. */
  readonly costly: Zone | undefined;
  /** Where the character would be all but touching a hazard. */
  readonly deadly: Zone | undefined;
  /** Where the centre is in it, if it is water or a ladder that the character can use. */
  readonly water: Zone | undefined;
  readonly ladder: Zone | undefined;
  /** The lines on which it would bear the character, if nothing were in the way. */
  readonly top: Stretch[];
  /** The lines down which the character would slide. */
  readonly flanks: Flank[];
  /** What its neighbours leave of its top. */
  ground: Stretch[] = [];
  /** What they leave of its sides, if the character can kick off them. */
  walls: Wall[] = [];

  constructor(
    readonly outline: Outline,
    settings: BakeSettings,
    { moves }: Abilities,
  ) {
    const { box: figure, width, height } = settings;
    const { isSensor, surface } = outline;
    const zoneIf = (applies: boolean | undefined, who: Figure, margin: number): Zone | undefined =>
      applies ? new Zone(outline, who, margin) : undefined;
    this.cost = surface.cost ?? 1;
    const isHazard = this.cost === Infinity;
    this.solid = zoneIf(!isSensor, figure, SKIN);
    this.costly = zoneIf(this.cost > 1, figure, width * (isHazard ? HAZARD_MARGIN : UNDERFOOT));
    this.deadly = zoneIf(isHazard, figure, width * HAZARD_CLEARANCE);
    // The margin closes the seams between tiles.
    this.water = zoneIf(isSensor && surface.water && moves.includes('Swim'), POINT, 2 * TOUCHING);
    this.ladder = zoneIf(isSensor && surface.ladder && moves.includes('Ladder'), POINT, 2 * TOUCHING);
    this.box = this.costly?.box ?? this.solid?.box ?? new Zone(outline, figure, 0).box;
    this.flanks = this.isWall ? flanksOf(this.solid!, settings) : [];
    if (this.solid) this.top = topOf(outline, this.solid, settings);
    else this.top = this.water ? waterlineOf(outline, FLOATING * height) : [];
  }

  /** Where the centre may not go, from any side. */
  get barrier(): Zone | undefined {
    return this.deadly ?? (this.isWall ? this.solid : undefined);
  }

  /** Whether it stops a character from every side. */
  get isWall(): boolean {
    return this.solid !== undefined && !this.outline.surface.oneWay;
  }
}

function waterlineOf({ points }: Outline, depth: number): Stretch[] {
  const lowered = ({ x, y }: Vector): Vector => ({ x, y: y + depth });
  return points.flatMap((left, i) => {
    const right = points[(i + 1) % points.length];
    if (!(right.x - left.x > Math.abs(right.y - left.y))) return [];
    return {
      left: lowered(left),
      right: lowered(right),
      isFirm: true,
      isOneWay: false,
      gait: 'swim',
      cost: 1,
    };
  });
}
