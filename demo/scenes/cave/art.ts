import type { Vector } from 'matter-character';
import { Container, Graphics, Sprite, type Texture, TilingSprite } from 'pixi.js';
import { paintStars, sky } from '../../art/backdrop.js';
import { crateView, OUTLINE, riding } from '../../art/bodies.js';
import { CharacterView, clipOfState } from '../../art/CharacterView.js';
import type { Look } from '../../art/critter.js';
import { animated, Layer } from '../../art/Layer.js';
import { CREAM, glow, GOLD, INK, line, once, oval, paint, shape, slab } from '../../art/paint.js';
import type { Particles } from '../../art/Particles.js';
import { noise } from '../../level/noise.js';
import type { Actor } from '../../level/Simulation.js';
import { type Box, contains } from '../../level/terrain.js';
import type { Bell } from '../../props/Bell.js';
import type { Boulder } from '../../props/Boulder.js';
import type { Crate } from '../../props/Crate.js';
import type { Rope } from '../../props/Rope.js';
import { ease } from '../../shell/Camera.js';
import type { Drawn, Frame } from '../../shell/Scene.js';
import type { Cave } from './Cave.js';
import { plan } from './plan.js';

const WOOD = { dark: '#6b3f4f', body: '#c9804f', lit: '#f5b97a' };
const WATER = '#2fb4e0';
const FOAM = '#c5f4ff';
const SHEET = 512;

/** Columns of dripstone, on a sheet that repeats both ways. */
function columns(colour: string, places: number[], girth: number): Texture {
  return paint(
    SHEET,
    SHEET,
    (brush) => {
      for (const x of places) {
        const side = (sign: number): string[] =>
          Array.from({ length: 33 }, (_, step) => {
            const turn = (step / 32) * 2 * Math.PI + x;
            const half = girth * (1 + 0.55 * Math.sin(turn) + 0.3 * noise(step % 32, x * sign));
            return `${x + sign * half} ${(step * SHEET) / 32}`;
          });
        shape(brush, `M${[...side(-1), ...side(1).reverse()].join(' L')}Z`, colour);
      }
    },
    2,
  );
}

const textures = once(() => ({
  far: columns('#33507f', [50, 170, 310, 430], 22),
  near: columns('#2d3c6b', [110, 370], 34),
  glints: paint(SHEET, SHEET, (brush) => paintStars(brush, SHEET, SHEET, 46), 2),
  bell: paint(52, 56, (brush) => {
    shape(brush, oval(26, 48, 5), '#b56a45', 1.3);
    shape(brush, 'M4 46 Q12 38 12 22 Q12 5 26 5 Q40 5 40 22 Q40 38 48 46Z', GOLD, 1.3);
    shape(brush, 'M31 6 Q40 9 40 22 Q40 38 48 46 H36 Q33 30 31 6Z', '#f29b38');
    shape(brush, slab(3, 42, 46, 5, 2.5), '#f29b38', 1.1);
    line(brush, 'M17 30 Q16 14 22 11', CREAM, 2.4);
  }),
  boulder: paint(128, 128, (brush) => {
    shape(brush, oval(64, 64, 60), '#9a86ad', 1.8);
    brush.clip(oval(64, 64, 60));
    shape(brush, 'M0 84 L34 92 L62 78 L92 88 L104 54 L128 40 V128 H0Z', '#7d6a96');
    shape(brush, 'M16 44 L36 18 L66 12 L54 34 L34 40 L26 58Z', '#b9a6c9');
    line(brush, 'M62 78 L58 60 L72 48 L70 36 M72 48 L86 46 M34 92 L40 108 M92 88 L96 104', '#4b3563', 2.2);
    for (let pit = 0; pit < 9; pit++) {
      shape(brush, oval(18 + noise(pit, 1) * 92, 18 + noise(pit, 2) * 92, 2 + noise(pit) * 3), '#4b356355');
    }
  }),
}));

function depthLayer(texture: Texture, depth: number, tint = '#fff'): Drawn {
  const sheet = new TilingSprite({ texture, tint });
  return animated(sheet, ({ camera }) => {
    sheet.setSize(camera.width, camera.height);
    sheet.tilePosition.set(-camera.x * depth, -camera.y * depth);
  });
}

export function caveBackdrop(): Layer {
  const { far, near, glints } = textures();
  return new Layer(
    sky(['#35457f', '#3b6490', '#3f7f96']),
    depthLayer(far, 0.2),
    depthLayer(near, 0.45),
    depthLayer(glints, 0.65, '#9ff0ff'),
  );
}

export function ladderView({ x, y, width, height }: Box): Graphics {
  const ladder = new Graphics({ x, y });
  for (let rung = 12; rung < height; rung += 16)
    ladder.rect(0, rung, width, 4).fill(WOOD.lit).stroke(OUTLINE);
  for (const rail of [-2, width - 2])
    ladder
      .roundRect(rail, -10, 4, height + 10, 2)
      .fill(WOOD.body)
      .stroke(OUTLINE);
  return ladder;
}

/** Most of the water's colour, which goes behind a swimmer. */
export function depthsView({ x, y, width, height }: Box): Graphics {
  return new Graphics().rect(x, y + 2, width, height).fill({ color: WATER, alpha: 0.3 });
}

/** The surface and the bubbles, which go in front. */
export function waterView({ x, y, width, height }: Box): Drawn {
  const water = new Graphics({ x, y });
  return animated(water, ({ time, camera }) => {
    water.visible = Math.abs(camera.x - x - width / 2) < (camera.width + width) / 2;
    if (!water.visible) return;
    const surface: Vector[] = [];
    for (let along = 0; along <= width; along += 8) {
      surface.push({ x: along, y: 1.8 * Math.sin(along / 14 + time * 2.4) });
    }
    water
      .clear()
      .poly([...surface, { x: width, y: height }, { x: 0, y: height }])
      .fill({ color: WATER, alpha: 0.2 })
      .poly(surface, false)
      .stroke({ color: FOAM, width: 2.5 });
    for (let bubble = 0; bubble < height / 14; bubble++) {
      const risen = (noise(bubble, 1) + (time * 22) / height) % 1;
      const sway = 3 * Math.sin(time * 2 + bubble);
      water.circle(noise(bubble, 2) * width + sway, 6 + (1 - risen) * (height - 6), 1 + noise(bubble) * 2);
    }
    water.fill({ color: FOAM, alpha: 0.4 });
  });
}

/** It is taut down to the grip, and the loose end trails behind the swing. */
export function ropeView(model: Rope): Drawn {
  const { anchor, length, swing } = model;
  const rope = new Graphics({ position: anchor });
  return animated(rope, ({ place }) => {
    const held = model.holder && place(model.holder);
    const angle = held ? Math.atan2(held.x - anchor.x, held.y - anchor.y) : swing.angle;
    const points = [{ x: 0, y: 0 }];
    for (let along = 9; along <= length + 18; along += 9) {
      const lag = (swing.spin * Math.max(0, along - (swing.grip || length / 2))) / 500;
      const { x, y } = points.at(-1)!;
      points.push({ x: x + 9 * Math.sin(angle - lag), y: y + 9 * Math.cos(angle - lag) });
    }
    rope.clear().poly(points, false).stroke({ color: INK, width: 6.5, cap: 'round' });
    rope.poly(points, false).stroke({ color: WOOD.lit, width: 4, cap: 'round' });
    for (const { x, y } of points) rope.moveTo(x - 2, y - 1).lineTo(x + 2, y + 1);
    rope.stroke({ color: WOOD.body, width: 1.5 });
    for (const { x, y } of [points[0], points.at(-1)!]) rope.circle(x, y, 5).fill(WOOD.body).stroke(OUTLINE);
  });
}

/** The crate, which glows while it can be lifted and comes home in a puff. */
export function carriedCrateView(crate: Crate, particles: Particles): Layer {
  const halo = glow(0, 0, 44, GOLD, 0);
  const picture = crateView(crate.body, plan.crate.size);
  const light = animated(halo, ({ place, dt }) => {
    const now = place(crate.body);
    if (dt > 0 && Math.hypot(now.x - halo.x, now.y - halo.y) > 100) {
      for (const at of [halo, now]) particles.Burst(at, { colour: WOOD.lit, count: 14 });
    }
    halo.position.copyFrom(now);
    halo.alpha += ((crate.isInReach ? 0.9 : 0) - halo.alpha) * ease(12, dt);
  });
  halo.position.copyFrom(crate.body.position);
  return new Layer(light, picture);
}

export function bellView(bell: Bell): Drawn {
  const { x, y } = bell.position;
  const chain = new Graphics().moveTo(0, -22).lineTo(0, -120).stroke({ color: '#8b93b8', width: 3 });
  const body = new Sprite({ texture: textures().bell, anchor: { x: 0.5, y: 0.08 }, y: -24 });
  const light = glow(0, 0, 80, GOLD);
  return animated(new Container({ children: [light, chain, body], x, y }), ({ time }) => {
    const since = Math.max(0, time - (bell.rungAt ?? -100));
    body.rotation = 0.7 * Math.exp(-since * 1.6) * Math.sin(since * 11);
    light.alpha = 0.3 + 0.7 * Math.exp(-since * 2);
  });
}

/** The boulder, and the trapdoor that bursts under it. */
export function boulderView(boulder: Boulder, particles: Particles): Layer {
  const { radius, trapdoor } = boulder.plan;
  const { x, y, width, height } = trapdoor;
  const ball = new Sprite({ texture: textures().boulder, anchor: 0.5, scale: radius / 60 });
  const beam = new Graphics()
    .roundRect(x - 6, y, width + 12, height, 3)
    .fill(WOOD.body)
    .stroke(OUTLINE);
  const trap = animated(beam, ({ dt }) => {
    if (beam.visible && !boulder.isPerched) {
      particles.Burst({ x: x + width / 2, y }, { colour: WOOD.lit, count: 24, speed: 240, size: 0.9 });
    }
    beam.visible = boulder.isPerched;
    if (dt > 0 && boulder.fsm.CurrentStateID === 'rolling') {
      particles.Burst({ x: ball.x, y: ball.y + radius }, { colour: '#b9a6c9', count: 1, size: 1.1 });
    }
  });
  return new Layer(riding(boulder.body, ball), trap);
}

/** The fox or the rabbit, in a pool of light. It leans along the rope and the way that it swims, and splashes. */
export class CaverView extends CharacterView {
  private wasWet = false;
  private tilt = 0;

  constructor(
    private readonly level: Cave,
    private readonly caver: Actor,
    private readonly spray: Particles,
    look?: Look,
  ) {
    const isCarrying = (): boolean => caver === level.player && level.crate.isCarried;
    super(caver, {
      look,
      particles: spray,
      clip: () => (isCarrying() ? 'carry' : clipOfState(caver.fsm.CurrentStateID)),
    });
    this.addChildAt(glow(0, 0, 130, '#ffc58f', 0.3), 0);
  }

  override Draw(frame: Frame): void {
    super.Draw(frame);
    this.tilt += (this.wantedTilt() - this.tilt) * ease(14, frame.dt);
    this.sprite.rotation = this.tilt;
    const isWet = plan.waters.some((water) => contains(water, { x: this.x, y: this.y + 20 }));
    if (isWet !== this.wasWet) this.spray.Burst(this, { colour: FOAM, count: 12, speed: 120 });
    this.wasWet = isWet;
  }

  private wantedTilt(): number {
    const { rope } = this.level;
    const { controller } = this.caver;
    if (rope.holder === controller) return -rope.swing.angle;
    if (this.animator.currentClip !== 'swim') return 0;
    const { x, y } = controller.velocity;
    return 0.7 * Math.atan2(y, Math.abs(x)) * Math.sign(this.sprite.scale.x);
  }
}
