import { Hero } from '../../demo/online/game/Hero.js';
import { Level } from '../../demo/online/game/Level.js';
import { LIFT, liftY } from '../../demo/online/game/plan.js';
import { AT_REST, FULL_STICK } from '../../demo/online/game/state.js';
import { seeded } from './support/seeded.js';

/** A hero that starts on the lift, wanders on and off it, and keeps its past. */
function wanderer(level, random) {
  const tick = Math.floor(540 * random());
  const start = { x: LIFT.x, y: liftY(tick) - 31 };
  const hero = new Hero(level, start, tick);
  const past = [];
  let controls = AT_REST;
  function step() {
    if (random() < 0.1) {
      const way = hero.controller.position.x < LIFT.x - 20 ? random() : 2 * random() - 1;
      controls = {
        ...AT_REST,
        x: random() < 0.4 ? 0 : Math.round(FULL_STICK * way),
        holdsJump: random() < 0.5,
      };
    }
    const command = { ...controls, pressesJump: random() < 0.02 };
    hero.step(command);
    const { position, ground } = hero.controller;
    past.push({ command, tick: hero.tick, position, ground: ground?.body.label, bytes: hero.save() });
  }
  return { start, past, step };
}

it.each([1, 2])(
  'goes the same way from any of its saves, whatever ticks the others and the lift were at (seed %i)',
  (seed) => {
    const random = seeded(seed);
    const server = new Level();
    const wanderers = [0, 1, 2].map(() => wanderer(server, random));
    for (let i = 0; i < 1800; i++) wanderers[Math.floor(3 * random())].step();

    for (const { start, past } of wanderers) {
      expect(past.filter(({ ground }) => ground === 'lift').length).toBeGreaterThan(0);
      let client;
      for (let round = 0; round < 60; round++) {
        // Now and then a client that has just joined, and has never seen the lift move.
        if (round % 3 === 0) client = new Hero(new Level(), start, Math.floor(540 * random()));
        const from = Math.floor((past.length - 20) * random());
        client.restore(past[from].tick, past[from].bytes);
        for (const { command, position } of past.slice(from + 1, from + 20)) {
          client.step(command);
          expect(client.controller.position).toEqual(position);
        }
        expect([...client.save()]).toEqual([...past[from + 19].bytes]);
      }
    }
  },
);
