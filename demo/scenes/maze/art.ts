import type { SuperCharacterController } from 'matter-character';
import { Container, Graphics } from 'pixi.js';
import { animated, Layer } from '../../art/Layer.js';
import { glow, INK } from '../../art/paint.js';
import type { Particles } from '../../art/Particles.js';
import { noise } from '../../level/noise.js';
import { type Box, contains } from '../../level/terrain.js';
import { PAD_RADIUS, type Teleporter } from '../../props/Teleporter.js';
import type { Drawn } from '../../shell/Scene.js';

const MUD = { bank: '#8a6a45', body: '#5f4130', wet: '#745038', shine: '#b08a63' };
const MAGIC = { dim: '#7a4fd6', bright: '#f0c8ff' };

/** Adds the patches to the path, with a rim of blobs that sticks out by about `spill`. */
function tracePuddles(graphics: Graphics, patches: readonly Box[], spill: number): Graphics {
  for (const { x, y, width, height } of patches) {
    graphics.rect(x + 4, y + 4, width - 8, height - 8);
    for (let along = 0.125; along < 1; along += 0.25) {
      const [across, down] = [x + width * along, y + height * along];
      for (const [left, top] of [
        [across, y + 6],
        [across, y + height - 6],
        [x + 6, down],
        [x + width - 6, down],
      ]) {
        graphics.circle(left, top, 6 + spill + 3 * noise(left, top));
      }
    }
  }
  return graphics;
}

/** Puddles that bubble, and splash round whoever wades in them. */
export function mudView(
  patches: readonly Box[],
  wader: SuperCharacterController,
  particles: Particles,
): Layer {
  const puddles = new Graphics();
  tracePuddles(puddles, patches, 4).fill(MUD.bank);
  tracePuddles(puddles, patches, 0.5).fill(MUD.body);
  const spots = patches.flatMap(({ x, y, width, height }) =>
    [1, 2, 3].map((spot) => ({
      x: x + 10 + noise(x + spot, y) * (width - 20),
      y: y + (height * spot) / 4,
    })),
  );
  for (const { x, y } of spots) {
    puddles.ellipse(x, y, 7 + 4 * noise(x, y), 3.5).fill(MUD.wet);
    puddles.ellipse(x - 3, y - 1, 3, 0.8).fill(MUD.shine);
  }

  const bubbles = new Graphics();
  return new Layer(
    puddles,
    animated(bubbles, ({ time, dt }) => {
      bubbles.clear();
      for (const { x, y } of spots) {
        const age = (time / 4 + noise(y, x)) % 1;
        if (age < 0.25)
          bubbles.circle(x + 4, y, 1 + 14 * age).stroke({ color: MUD.shine, alpha: 1 - 4 * age });
      }
      const { position, velocity } = wader;
      const isWading =
        patches.some((patch) => contains(patch, position)) && Math.hypot(velocity.x, velocity.y) > 20;
      if (isWading && dt > 0) particles.Burst(position, { colour: MUD.wet, count: 1, speed: 70, size: 0.5 });
    }),
  );
}

/** Two stone pads with turning runes, which flare as they charge and spark as they fire. */
export function teleporterView(teleporter: Teleporter, particles: Particles): Layer {
  const padViews = teleporter.pads.map((position): Drawn => {
    const stone = new Graphics().circle(0, 2, PAD_RADIUS).fill('#8a719e').stroke({ color: INK, width: 1.5 });
    stone.circle(0, 0, PAD_RADIUS).fill('#c3aecb').circle(0, 0, 14).fill(MAGIC.dim);
    const runes = new Graphics()
      .star(0, 0, 4, 12, 4)
      .stroke({ color: MAGIC.bright, width: 1.5, join: 'round' });
    const light = glow(0, 0, 46, MAGIC.bright);
    let shownCharge = 0;
    return animated(new Container({ children: [stone, light, runes], position }), ({ time, dt }) => {
      const { charge } = teleporter;
      runes.rotation = time + Math.PI * charge ** 2;
      light.alpha = 0.25 + 0.08 * Math.sin(time * 3) + 0.7 * charge;
      if (dt > 0 && charge < shownCharge)
        particles.Burst(position, { colour: MAGIC.bright, count: 18, speed: 150 });
      shownCharge = charge;
    });
  });
  return new Layer(...padViews);
}
