import type { Vector } from 'matter-character';
import { Graphics } from 'pixi.js';
import type { Fighter, Swing } from '../combat/Fighter.js';
import type { Drawn, Frame } from '../shell/Scene.js';
import { animated } from './Layer.js';
import { CREAM, GOLD } from './paint.js';

const WARNING = '#ff3d5a';
const FADE_SECONDS = 0.22;
const EMBER_FALL = 420;
const CHEVRONS = 7;

/** Where a blow will land, or has. */
interface Zone extends Vector {
  swing: Swing;
  heading: number;
  /** The floor, for a low blow seen from the side. */
  floor?: number;
  /** Seconds since it landed: negative during the wind-up. */
  age: number;
}

function zoneOf({ swing, controller }: Fighter, frame: Frame): Zone | undefined {
  if (!swing) return undefined;
  const { x, y } = swing.spot ?? frame.place(controller);
  const forward = controller.GetForward();
  const floor = swing.blow.isLow && controller.view === 'side' ? y + controller.height / 2 : undefined;
  return {
    x,
    y,
    swing,
    heading: Math.atan2(forward.y, forward.x),
    floor,
    age: controller.time - swing.landsAt,
  };
}

/** Traces the share of a zone that is nearest its centre. */
function trace(graphics: Graphics, { x, y, swing, heading, floor }: Zone, share: number): Graphics {
  const { arc, reach } = swing.blow;
  const radius = reach * share;
  if (floor !== undefined) return graphics.roundRect(x - radius, floor - 24, radius * 2, 30, 8);
  if (arc === undefined) return graphics.circle(x, y, radius);
  return graphics
    .moveTo(x, y)
    .arc(x, y, radius, heading - arc / 2, heading + arc / 2)
    .closePath();
}

function drawEmber(graphics: Graphics, x: number, y: number): void {
  graphics
    .poly([x - 11, y, x, y - 46, x + 11, y])
    .circle(x, y, 11)
    .fill('#ff7a3d');
  graphics.circle(x, y, 7).fill(GOLD);
}

/** Arrows along the way that a rush will go, which light up one by one. */
function drawChevrons(graphics: Graphics, { x, y, heading }: Zone, progress: number): void {
  const forward = Math.cos(heading);
  for (let index = 0; index < CHEVRONS; index++) {
    const [back, tip] = [x + forward * (56 + index * 32), x + forward * (72 + index * 32)];
    graphics
      .moveTo(back, y - 10)
      .lineTo(tip, y + 10)
      .lineTo(back, y + 30);
    const alpha = index < progress * CHEVRONS ? 0.95 : 0.3;
    graphics.stroke({ color: WARNING, width: 6, alpha, cap: 'round', join: 'round' });
  }
}

/** Shows the reach of each blow that is coming. It lands when the red has filled the outline. */
export function warningsView(fighters: readonly Fighter[]): Drawn {
  const graphics = new Graphics();
  return animated(graphics, (frame) => {
    graphics.clear();
    for (const fighter of fighters) {
      const zone = fighter.isWindingUp && zoneOf(fighter, frame);
      if (!zone) continue;
      const progress = Math.min(1, Math.max(0.02, 1 + zone.age / zone.swing.blow.windUp));
      trace(graphics, zone, 1)
        .fill({ color: WARNING, alpha: 0.16 })
        .stroke({ color: WARNING, width: 2, join: 'round' });
      trace(graphics, zone, progress).fill({ color: WARNING, alpha: 0.42 });
      if (zone.swing.spot) drawEmber(graphics, zone.x, zone.y - EMBER_FALL * (1 - progress));
      if (zone.swing.blow.isRush) drawChevrons(graphics, zone, progress);
    }
  });
}

/** A crescent along the rim of a zone, `depth` thick in the middle. */
function drawCrescent(graphics: Graphics, zone: Zone, heading: number, arc: number, depth: number): void {
  const rim = (share: number, inset: number): Vector => {
    const angle = heading + arc * (share - 0.5);
    const radius = zone.swing.blow.reach - inset * Math.sin(share * Math.PI);
    return { x: zone.x + radius * Math.cos(angle), y: zone.y + radius * Math.sin(angle) };
  };
  const shares = Array.from({ length: 17 }, (_, index) => index / 16);
  const outline = [...shares.map((share) => rim(share, 0)), ...shares.map((share) => rim(1 - share, depth))];
  graphics.poly(outline).fill({ color: CREAM, alpha: 0.9 });
}

function drawLanding(graphics: Graphics, zone: Zone, time: number): void {
  const { x, y, heading, floor, age } = zone;
  const { reach, arc } = zone.swing.blow;
  const left = 1 - age / FADE_SECONDS;
  if (floor !== undefined) {
    for (let spike = x - reach; spike < x + reach - 10; spike += 20) {
      graphics.poly([spike, floor, spike + 10, floor - 34 * left, spike + 20, floor]);
    }
    graphics.fill(GOLD);
  } else if (arc === undefined) {
    graphics.circle(x, y, reach).fill({ color: WARNING, alpha: 0.25 * left });
    for (const turn of [0, Math.PI]) drawCrescent(graphics, zone, time * 14 + turn, 2.6, 14 * left);
  } else drawCrescent(graphics, zone, heading, arc, 16 * left);
}

/** Flashes each blow as it lands. */
export function landingsView(fighters: readonly Fighter[]): Drawn {
  const graphics = new Graphics();
  return animated(graphics, (frame) => {
    graphics.clear();
    for (const fighter of fighters) {
      const zone = zoneOf(fighter, frame);
      if (zone?.swing.hasLanded && zone.age < FADE_SECONDS) drawLanding(graphics, zone, frame.time);
    }
  });
}
