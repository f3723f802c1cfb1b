import { level, TOUCH } from '../support/index.js';
import { anywhere, atEachRate, playWith } from './support.js';

const standing = (level, options) => playWith('dash', level.floor(), options).step();
const dashes = (game) => game.transitions.filter((each) => each.endsWith('Dash')).length;

anywhere('Dash', (level) => {
  it('Idle → Dash → Idle, the way that the stick points', () => {
    const game = standing(level()).hold('left').dash().step().release('left');
    expect(game.for(0.5).transitions).toEqual(['Idle → Dash', 'Dash → Idle']);
    expect(game.x).toBeNear(-(760 * 0.18 + 380 ** 2 / 4800), 8);
  });

  it('Fall → Dash → Fall, level all the way', () => {
    const game = standing(level(), { y: 300 }).for(0.2).dash();
    expect(game.watch(0.16).heights).toBeNear(game.y, 1e-3);
    expect(game.for(0.1).transitions.slice(1)).toEqual(['Fall → Dash', 'Dash → Fall']);
  });
});

describe('Dash', () => {
  it('goes as far at any step rate', () => {
    const reach = (level) => standing(level).hold('right', 'run').dash().for(0.5).x;
    expect(atEachRate(reach)).toBeNear(760 * 0.18 + 380 * 0.32, 1e-3);
  });

  it('goes the way that it faces when the stick is at rest', () => {
    const game = standing(level()).hold('left').for(0.3).release('left').for(0.3);
    expect(game.dash().step().velocity.x).toBe(-760);
  });

  it('forgets a press made in the cooldown, or during a dash', () => {
    const game = standing(level()).dash().step(2).dash().for(0.3).dash().for(1);
    expect(dashes(game)).toBe(1);
    expect(dashes(game.dash().step())).toBe(2);
  });

  it('has one in the air until it lands', () => {
    const game = standing(level(), { y: 1500 }).dash().for(0.8).dash().step();
    expect([dashes(game), game.moves.dash.usesLeft]).toEqual([1, 0]);
    expect(game.until('Idle').hold('jump').for(0.1).dash().step().state).toBe('Dash');
  });

  it('with airDashes 0, dashes only on the ground', () => {
    const game = standing(level(), { y: 50, options: { dash: { airDashes: 0 } } });
    expect(game.dash().step().state).toBe('Fall');
    expect(game.until('Idle').dash().step().state).toBe('Dash');
  });

  it('Dash → Jump on the ground, at a run; but not in the air', () => {
    const game = standing(level()).hold('right', 'run').dash().step(2).hold('jump').step();
    expect([game.state, game.velocity.x]).toEqual(['Jump', 380]);
    expect(standing(level(), { y: 300 }).dash().step(2).hold('jump').step().state).toBe('Dash');
  });

  it('follows the ground down a slope', () => {
    const game = playWith('dash', level().floor({ to: 20 }).slope({ from: 20, degrees: -30 })).step();
    expect(game.hold('right').dash().for(0.3).transitions).toEqual(['Idle → Dash', 'Dash → Walk']);
  });

  it('is stopped by a thin wall', () => {
    const game = standing(level({ rate: 30 }).wall({ x: 60, thickness: 1 }));
    expect(game.dash().for(0.4).x).toBeNear(48, TOUCH);
  });

  it('forgets a press made while the machine was stopped, and its cooldown on a Reset', () => {
    const game = standing(level());
    game.fsm.Disable();
    game.dash().step().fsm.Enable();
    expect(game.step().state).toBe('Idle');
    game.dash().step(2).fsm.Reset({ x: 0, y: -24 });
    expect(game.dash().step().state).toBe('Dash');
  });

  it('from above, goes along the stick as the camera sees it', () => {
    const game = playWith('dash', level(), { view: 'top-down' }).step();
    game.fsm.cameraAngle = Math.PI / 2;
    expect(game.hold('up').dash().step().controller.velocity).toBeNear({ x: 760, y: 0 });
    expect(game.for(0.3).transitions).toEqual(['Idle → Dash', 'Dash → Walk']);
  });

  it('with strafe, leaves the heading alone', () => {
    const game = standing(level(), { tuning: { strafe: true } })
      .hold('left')
      .dash()
      .step();
    expect([game.velocity.x, game.controller.heading]).toEqual([-760, 0]);
  });
});
