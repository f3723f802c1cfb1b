// The polygon that stands for a character's shape in Matter.
import type { RoundedBox } from '../../geometry/RoundedBox.js';
import { TOUCH } from '../../geometry/tolerances.js';
import { cos, sin } from '../../geometry/trig.js';
import type { Vector } from '../../geometry/Vector.js';

/** A round head and foot are cut flat, by this many pixels at most, so that a crate can rest on the head. */
const CROWN_CUT = 0.2;
const SHOULDER_ANGLE = (50 * Math.PI) / 180;
const CIRCLE_SIDES = 16;

export function isDisc({ coreX, coreY }: RoundedBox, hasCrown: boolean): boolean {
  return !hasCrown && coreX === 0 && coreY === 0;
}

/** Characters of one size share a box, and so an outline. */
const outlines = /* @__PURE__ */ new WeakMap<RoundedBox, Vector[]>();

/** Clockwise: x is to the character's right and y along its up. */
export function outlineOf(box: RoundedBox, hasCrown: boolean): Vector[] {
  if (!outlines.has(box)) outlines.set(box, isDisc(box, hasCrown) ? discOutline(box) : boxOutline(box));
  return outlines.get(box)!;
}

function discOutline({ radius }: RoundedBox): Vector[] {
  const angles = Array.from({ length: CIRCLE_SIDES }, (_, i) => (2 * Math.PI * i) / CIRCLE_SIDES);
  return angles.map((angle) => ({ x: radius * sin(angle), y: radius * cos(angle) }));
}

function boxOutline(box: RoundedBox): Vector[] {
  const topRight = box.radius > TOUCH ? roundCorner(box) : [{ x: box.halfWidth, y: box.halfHeight }];
  const bottomRight = topRight.filter(({ y }) => y > 0).map(({ x, y }) => ({ x, y: -y }));
  const rightSide = [...topRight, ...bottomRight.reverse()];
  return [...rightSide, ...rightSide.map(({ x, y }) => ({ x: -x, y: -y }))];
}

function roundCorner({ coreX, coreY, radius }: RoundedBox): Vector[] {
  const crown = coreX > 0 ? radius : radius - Math.min(CROWN_CUT, radius / 32);
  return [
    { x: coreX + Math.sqrt(radius * radius - crown * crown), y: coreY + crown },
    { x: coreX + radius * sin(SHOULDER_ANGLE), y: coreY + radius * cos(SHOULDER_ANGLE) },
    { x: coreX + radius, y: coreY },
  ];
}
