import Matter from 'matter-js';
import { level, loops, play } from '../support/index.js';

const STEPS = 200;
/** By step: a coyote jump off the first ledge, cut short; then a buffered jump on the lift. */
const script = {
  0: (game) => game.hold('right'),
  19: (game) => game.hold('jump'),
  27: (game) => game.release('jump', 'right'),
  55: (game) => game.hold('jump'),
  130: (game) => game.release('jump').hold('left', 'run'),
};

function setUp(loop) {
  const game = play(level().floor({ to: 40 }).floor({ from: -500, to: 500, y: -60 }), { loop });
  const lift = game.level.last;
  const start = { ...lift.position };
  const path = [];
  const press = () => script[path.length]?.(game);
  const moveLift = () => Matter.Body.setPosition(lift, { x: start.x + path.length, y: start.y });
  Matter.Events.on(game.engine, 'afterUpdate', () => path.push(game.controller.position));
  return { game, path, press, moveLift };
}

function byHand(loop) {
  const { game, path, press, moveLift } = setUp(loop);
  game.always(press).always(moveLift).step(STEPS);
  return { path, transitions: game.transitions };
}

describe('the game loop', () => {
  it('is tried on a run with a coyote jump and a buffered one', () => {
    const { transitions } = byHand(loops.Update);
    expect(transitions.slice(0, 4)).toEqual(['Idle → Walk', 'Walk → Fall', 'Fall → Jump', 'Jump → Fall']);
    expect(transitions).toContain('Idle → Jump');
  });

  it('gives the same motion with Reason and Act as with Update', () => {
    expect(byHand(loops['Reason and Act'])).toEqual(byHand(loops.Update));
  });

  it('gives the same motion however often Act runs between steps', () => {
    const actOften = (fsm) => {
      loops['Reason and Act'](fsm);
      fsm.CurrentState.Act();
      fsm.CurrentState.Act();
    };
    expect(byHand(actOften)).toEqual(byHand(loops.Update));
  });

  it('makes one full jump however often Reason runs between steps', () => {
    const thrice = (fsm) => [1, 2, 3].forEach(() => loops['Reason and Act'](fsm));
    const game = play(level().floor(), { loop: thrice }).hold('jump').for(1.5);
    expect(game.trail.apex).toBeNear(96, 0.96);
    expect(game.transitions).toEqual(['Idle → Jump', 'Jump → Fall', 'Fall → Idle']);
  });

  it('keeps moving through steps that have no tick', () => {
    let steps = 0;
    const everyFourth = (fsm, dt) => steps++ % 4 === 0 && fsm.Update(4 * dt);
    const game = play(level().floor(), { loop: everyFourth }).hold('right').for(0.4);
    expect(game.watch(0.5).speeds).toBeNear(240, 0.01);
    expect(game.hold('jump').watch(1).apex).toBeNear(96, 0.96);
  });

  it.each(['machine', 'lift'])(
    'gives the same motion under Matter.Runner, with the %s listener first',
    (first) => {
      const { game, path, press, moveLift } = setUp();
      const tick = ({ delta }) => (press(), game.fsm.Update(delta / 1000));
      for (const listener of first === 'lift' ? [moveLift, tick] : [tick, moveLift]) {
        Matter.Events.on(game.engine, 'beforeUpdate', listener);
      }
      const runner = Matter.Runner.create({ delta: game.dt * 1000 });
      for (let frame = 1; path.length < STEPS; frame++) Matter.Runner.tick(runner, game.engine, frame * 25);
      expect(path.slice(0, STEPS)).toEqual(byHand(loops.Update).path);
    },
  );

  it("has moved the character before the game's afterUpdate listeners, even those added earlier", () => {
    const stage = level().floor();
    const seen = [];
    Matter.Events.on(stage.engine, 'afterUpdate', () => seen.push(game.x));
    const game = play(stage);
    game.hold('right').step(3);
    expect(seen).toEqual(game.trail.xs.slice(1));
    expect(seen[0]).toBeGreaterThan(0);
  });
});
