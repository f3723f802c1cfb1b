import Matter from 'matter-js';
import { restoreCharacter, saveCharacter, setKey } from 'matter-character';
import { ALL, LADDER, playWith, WATER } from '../moves/support.js';
import { Dice } from '../soak/Dice.js';
import { level } from '../support/index.js';

const STEPS = 180;
const SEEDS = Number(process.env.WIRE_SEEDS ?? 3);

/** In the pool, on the shelf, at the ladder, and over the lifts. */
const SPOTS = [
  { x: -170, y: 0 },
  { x: -100, y: 50 },
  { x: -28, y: 0 },
  { x: 100, y: 50 },
];

const makers = {
  lift: (stage) => stage.floor({ from: 40, to: 100, y: 2, thickness: 10 }),
  twin: (stage) => stage.floor({ from: 100, to: 160, y: 2, thickness: 10 }),
  seesaw: (stage) => stage.floor({ from: -60, to: 20, y: 70, thickness: 10 }),
  shelf: (stage) => stage.oneWay({ from: -150, to: -70, y: 50 }),
  ladder: (stage) => stage.box({ from: -40, to: -15, top: 150, ...LADDER }),
  pool: (stage) => stage.box({ from: -192, to: -120, top: 45, ...WATER }),
  sword: (stage) => stage.box({ from: 0, to: 20, bottom: 300, top: 305, isSensor: true }),
};

/** Only the tiles and walls have no keys. They keep their order, and the rest are made before or after them in any. */
function build(dice) {
  const stage = level();
  const bodies = {};
  const still = (stage) => stage.tiles({ size: 64, from: -192, to: 192 }).wall({ x: 192 }).wall({ x: -192 });
  const turns = [...Object.entries(makers), [undefined, still]].map((entry) => [
    dice.between(0, 1),
    ...entry,
  ]);
  for (const [, key, make] of turns.sort((a, b) => a[0] - b[0])) {
    const body = make(stage).last;
    if (key) setKey((bodies[key] = body), key);
  }
  const homes = [bodies.lift, bodies.twin].map(({ position }) => ({ ...position }));
  const game = playWith(ALL, stage, { x: dice.between(-150, 150), y: 10 });
  game.putLevel = (step) => {
    Matter.Body.setPosition(bodies.lift, { ...homes[0], y: homes[0].y - 40 * Math.sin(step / 50) ** 2 });
    // As a tween moves it.
    Matter.Body.setPosition(bodies.twin, { ...homes[1], y: homes[1].y - Math.floor(step * 0.7) / 3 });
    Matter.Body.setAngle(bodies.seesaw, Math.sin(step / 40) / 4);
  };
  return Object.assign(game, { bodies, told: [game.heard('OnTrigger'), game.heard('OnContact')] });
}

function randomAct(dice) {
  const stick = { x: dice.pick([-1, 0, 1, dice.between(-1, 1)]), y: dice.pick([-1, 0, 0, 1]) };
  const spot = dice.pick(SPOTS);
  return dice.pick([
    (game) => game.stick(stick),
    (game) => game.stick(stick).jump(),
    (game) => game.stick(stick).release('jump'),
    (game) => game.dash(),
    (game) => game.stick({ y: 1 }).fsm.Reset(game.centreAt(spot)),
    ({ controller, bodies }) => controller.Hold(bodies.sword, { x: 20, y: 0 }),
    ({ controller, bodies }) => controller.Release(bodies.sword),
  ]);
}

it('a joiner that is built in another order goes on from the bytes exactly as their sender does', () => {
  const seen = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const dice = new Dice(seed);
    const sender = build(dice);
    let joiner;
    for (let step = 0; step < STEPS; step++) {
      if (step % 20 === 0) {
        if (step % 60 === 0) joiner = build(dice);
        joiner.putLevel(step);
        Matter.Body.setPosition(joiner.bodies.sword, sender.bodies.sword.position);
        restoreCharacter(joiner.fsm, saveCharacter(sender.fsm));
        joiner.input.Restore(sender.input.Save());
        expect([joiner.controller.Save(), joiner.fsm.Save()]).toEqual([
          sender.controller.Save(),
          sender.fsm.Save(),
        ]);
      }
      const act = dice.chance(0.15) ? randomAct(dice) : () => {};
      const [sent, joined] = [sender, joiner].map((game) => {
        act(game);
        game.putLevel(step + 1);
        const told = game.step().told.map((reports) => reports.splice(0).length);
        return `seed ${seed}, step ${step}: told ${told}; ${saveCharacter(game.fsm)}`;
      });
      expect(joined).toBe(sent);
      const { bodies, ties } = sender.controller.Save();
      for (const each of [sender.state, ties && 'held', ...bodies.map(([, key]) => key)]) seen.add(each);
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([...Object.keys(makers), 'held', 'Dash', 'Ladder', 'Swim']),
  );
});
