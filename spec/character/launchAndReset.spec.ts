import Matter from 'matter-js';
import { bothWays, everywhere, level, loops, play, TOUCH } from '../support/index.js';

/** Under the default gravity this rises 100 px. */
const SPRING = { x: 0, y: 600 };

everywhere('Launch', (level) => {
  const launch = (game, velocity = SPRING) => (game.fsm.Launch(game.level.vector(velocity)), game);

  it('lets go of the ground and enters Fall', () => {
    const game = launch(play(level().floor()).for(0.1));
    expect(game.state).toBe('Fall');
    expect(game.watch('Idle').apex).toBeNear(100, 1);
    expect(game.transitions).toEqual(['Idle → Fall', 'Fall → Idle']);
  });

  it('works before the first tick', () => {
    expect(launch(play(level().floor())).watch(1).apex).toBeNear(100, 1);
  });

  it('is not cut short by releasing Jump', () => {
    const game = play(level().floor()).hold('jump').for(0.1);
    const start = game.y;
    expect(launch(game).release('jump').watch(1).apex - start).toBeNear(100, 1);
  });

  it('gives no coyote time, and ends any that was running', () => {
    const standing = play(level().floor()).for(0.1);
    const offTheEdge = play(level().floor({ to: 20 }))
      .hold('right')
      .until('Fall');
    for (const game of [standing, offTheEdge])
      expect(launch(game).step().tap('jump').step().state).toBe('Fall');
  });

  it('does not leave it hanging on a steep face that it is knocked onto within a tick', () => {
    const game = play(level().floor().slope({ from: 13, degrees: 60 })).for(0.1);
    const idle = game.fsm.CurrentState;
    idle.SwitchWhen(() => game.transitions.length === 0 && !launch(game, { x: 900, y: 0 }), idle.stateID);
    expect(game.for(0.6).state).toBe('Idle');
    expect(game.y).toBeNear(0, TOUCH);
  });

  it('knocks back along the ground', () => {
    const game = launch(play(level().floor()).for(0.1), { x: -600, y: 0 }).for(1);
    expect(game.x).toBeLessThan(-60);
    expect(game.state).toBe('Idle');
  });
});

describe.each(Object.keys(loops))('Launch from a Matter event, under %s', (loop) => {
  it.each(['beforeUpdate', 'beforeSolve', 'afterUpdate'])('reaches its full height from %s', (event) => {
    const game = play(level().floor(), { loop: loops[loop] }).for(0.1);
    const spring = () => {
      Matter.Events.off(game.engine, event, spring);
      game.fsm.Launch({ x: 0, y: -600 });
    };
    Matter.Events.on(game.engine, event, spring);
    expect(game.watch(1).apex).toBeNear(100, 2);
  });

  it('reaches its full height from the collisionStart of a spring pad', () => {
    const game = play(level().floor().box({ from: 100, to: 120, top: 8, isSensor: true }), {
      loop: loops[loop],
    });
    Matter.Events.on(game.engine, 'collisionStart', () => game.fsm.Launch({ x: 240, y: -600 }));
    expect(game.hold('right').watch(1.5).apex).toBeNear(100, 1);
    expect(game.transitions).toEqual(['Idle → Walk', 'Walk → Fall', 'Fall → Walk']);
  });
});

bothWays('Reset', (level) => {
  it('teleports, stops and enters Idle', () => {
    const game = play(level().floor()).hold('right', 'jump').for(0.2).release('right');
    game.fsm.Reset(game.centreAt({ x: -500, y: 0 }));
    expect(game.state).toBe('Idle');
    expect(game.velocity).toBeNear({ x: 0, y: 0 });
    expect(game.for(0.5)).toBeNear({ x: -500, y: 0 }, TOUCH);
    expect(game.transitions.at(-1)).toBe('Jump → Idle');
  });

  it('forgets a buffered jump', () => {
    const game = play(level().floor(), { y: 500 }).for(0.3).hold('jump').step();
    game.fsm.Reset(game.centreAt({ x: 0, y: 0 }));
    expect(game.for(0.3).transitions).toEqual(['Idle → Fall', 'Fall → Idle']);
  });

  it('gives no coyote time to a respawn in mid-air', () => {
    const game = play(level().floor()).for(0.2);
    game.fsm.Reset(game.centreAt({ x: 0, y: 500 }));
    expect(game.step().hold('jump').step().state).toBe('Fall');
  });

  it('works from a trigger, as in a pit', () => {
    const game = play(level().floor({ to: 50 }).floor({ y: -200, isSensor: true }));
    game.controller.OnTrigger(() => game.release('right').fsm.Reset(game.centreAt({ x: 0, y: 0 })));
    expect(game.hold('right').for(2)).toBeNear({ x: 0, y: 0 }, TOUCH);
    expect(game.transitions).toEqual(['Idle → Walk', 'Walk → Fall', 'Fall → Idle']);
  });
});

it('a character that is reset in the air cannot jump from there', () => {
  const game = play(level().floor()).for(0.1);
  game.fsm.Reset(game.centreAt({ x: 0, y: 300 }));
  expect(game.hold('jump').for(0.2).transitions).toEqual(['Idle → Fall']);
});

it('a character that is reset while disabled ignores the presses made before it is enabled', () => {
  const game = play(level().floor()).for(0.1);
  game.fsm.Disable();
  game.fsm.Reset(game.centreAt({ x: 0, y: 0 }));
  game.tap('jump').step().fsm.Enable();
  expect(game.for(0.2).transitions).toEqual([]);
});
