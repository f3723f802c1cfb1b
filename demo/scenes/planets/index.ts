import { CharacterView } from '../../art/CharacterView.js';
import { Layer } from '../../art/Layer.js';
import { coinView } from '../../art/markers.js';
import { Particles } from '../../art/Particles.js';
import type { Scene } from '../../shell/Scene.js';
import { planetView, spaceBackdrop } from './art.js';
import { Planets, system } from './Planets.js';

export const planets: Scene<Planets> = {
  title: 'Planets',
  goal: 'Jump from world to world, and find every coin.',
  actions: ['Jump', 'Run', 'Dash'],
  createSimulation: (input) => new Planets(input),
  createView(level) {
    const particles = new Particles();
    const world = new Layer(
      ...system.map(planetView),
      ...level.coins.map((coin) => coinView(coin, particles)),
      new CharacterView(level.player, { particles }),
      particles,
    );
    return {
      world,
      backdrop: spaceBackdrop(),
      // The camera turns with the player, so that right on the stick is always right on the screen.
      Aim({ place }) {
        const { controller } = level.player;
        const { up } = controller;
        return { ...place(controller), angle: Math.atan2(up.x, -up.y), span: { width: 520, height: 620 } };
      },
    };
  },
};
