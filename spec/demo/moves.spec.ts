import { validate } from 'matter-character';
import { Course } from '../../demo/level/Course.js';
import { box, boxBody, polygonBody, points } from '../../demo/level/terrain.js';
import { Pilot } from './support/Pilot.js';

/** A floor at y = 0 from −300 to 600, where a tall wall stands. */
function play(x = 0, y = -24) {
  return new Pilot((input) => {
    const level = new Course(input, { start: { x, y }, coins: [] });
    level.AddBody(boxBody(box(-300, 0, 1000, 40)));
    level.AddBody(boxBody(box(600, -900, 100, 900)));
    return level;
  });
}

const sliding = () =>
  play(570, -600)
    .stick(1)
    .until((game) => game.state === 'WallSlide');

function riseOf(game) {
  const from = game.y;
  game.press('Jump').apex();
  return from - game.y;
}

it('has no missing target and no unreachable state', () => {
  expect(validate(play().level.player.fsm)).toEqual([]);
});

describe('Dash', () => {
  it('Idle → Dash → Idle on the ground, the way it faces', () => {
    const game = play(200).stick(-1).wait(0.3).stick(0).wait(0.3);
    const from = game.x;
    game.press('Dash').until(() => game.state !== 'Dash');
    expect(game.transitions.slice(-2)).toEqual(['Idle → Dash', 'Dash → Idle']);
    expect(from - game.x).toBeGreaterThan(130);
    expect(from - game.x).toBeLessThan(155);
  });

  it('Jump → Dash → Fall in the air, holding its height and giving back its speed', () => {
    const game = play().press('Jump').wait(0.1);
    const { y } = game;
    game.press('Dash').wait(0.15);
    expect(game.y).toBeCloseTo(y);
    game.until(() => game.state !== 'Dash');
    expect(game.transitions).toEqual(['Idle → Jump', 'Jump → Dash', 'Dash → Fall']);
    expect(game.controller.velocity.x).toBeLessThanOrEqual(380);
  });

  it('ignores a press during the cooldown, then and later', () => {
    const game = play().press('Dash').press('Dash').wait(0.3).press('Dash').wait(1);
    expect(game.transitions.filter((name) => name.endsWith('Dash'))).toHaveLength(1);
    expect(game.press('Dash').state).toBe('Dash');
  });

  it('goes the way the stick points, even in the middle of a turn', () => {
    const game = play(200).stick(-1).press('Dash').wait(0.1);
    expect(game.x).toBeLessThan(130);
  });
});

describe('DoubleJump', () => {
  it('Jump → DoubleJump on a second press, and DoubleJump → Fall at its apex', () => {
    const game = play().press('Jump').wait(0.1);
    expect(riseOf(game)).toBeCloseTo(96 * 0.85, 0);
    expect(game.wait(0.05).transitions).toEqual(['Idle → Jump', 'Jump → DoubleJump', 'DoubleJump → Fall']);
  });

  it('Fall → DoubleJump once, until it has landed', () => {
    const game = play(0, -600).wait(0.3).press('Jump');
    expect(game.transitions.at(-1)).toBe('Fall → DoubleJump');
    expect(game.apex().wait(0.05).press('Jump').state).toBe('Fall');
    expect(game.land().press('Jump').wait(0.1).press('Jump').state).toBe('DoubleJump');
  });

  it('is not spent within coyote time', () => {
    const game = play(-280)
      .stick(-1)
      .until((game) => game.state === 'Fall');
    expect(game.press('Jump').state).toBe('Jump');
    expect(game.wait(0.1).press('Jump').state).toBe('DoubleJump');
  });

  it('does not fire from holding Jump, or while locked', () => {
    expect(play().press('Jump').wait(1).transitions).toEqual(['Idle → Jump', 'Jump → Fall', 'Fall → Idle']);
    const game = play();
    game.level.player.moves.doubleJump.enabled = false;
    expect(game.press('Jump').wait(0.1).press('Jump').state).toBe('Jump');
  });
});

describe('WallSlide', () => {
  it('Fall → WallSlide when it pushes into a wall, and falls slowly', () => {
    const game = sliding().wait(0.5);
    expect(game.transitions.at(-1)).toBe('Fall → WallSlide');
    expect(game.controller.verticalSpeed).toBeCloseTo(-110);
  });

  it('does not start without the stick, while rising, or on a steep slope', () => {
    expect(play(587.95, -300).wait(1).transitions).toEqual(['Idle → Fall', 'Fall → Idle']);
    expect(play(580).stick(1).wait(0.2).press('Jump').wait(0.25).state).toBe('Jump');
    const game = play(90, -300);
    game.level.AddBody(polygonBody(points([0, 0], [200, -400], [200, 0])));
    expect(game.stick(1).wait(2).transitions).toEqual(['Idle → Fall', 'Fall → Walk']);
  });

  it('WallSlide → Fall a moment after the stick lets go', () => {
    const game = sliding().stick(0);
    expect(game.wait(0.05).state).toBe('WallSlide');
    expect(game.wait(0.15).transitions.at(-1)).toBe('WallSlide → Fall');
  });

  it('WallSlide → Fall where the wall ends', () => {
    const game = play(80, -400);
    game.level.AddBody(boxBody(box(100, -500, 40, 200)));
    expect(game.stick(1).wait(3).transitions.slice(1, 3)).toEqual(['Fall → WallSlide', 'WallSlide → Fall']);
  });

  it('WallSlide → Walk when it lands with the stick held', () => {
    expect(sliding().land().transitions.at(-1)).toBe('WallSlide → Walk');
  });
});

describe('WallJump', () => {
  it('WallSlide → WallJump → Fall: up a full jump and away, though the stick holds toward the wall', () => {
    const game = sliding();
    expect(riseOf(game)).toBeCloseTo(96, 0);
    expect(game.transitions.slice(-2)).toEqual(['WallSlide → WallJump', 'WallJump → Fall']);
    expect(game.x).toBeLessThan(540);
  });

  it('still fires just after the stick turns away', () => {
    expect(sliding().stick(-1).wait(0.08).press('Jump').state).toBe('WallJump');
  });

  it('Jump → WallJump beside a wall, and keeps the double jump', () => {
    const game = play(580).stick(1).wait(0.2).press('Jump').wait(0.2).press('Jump');
    expect(game.transitions.at(-1)).toBe('Jump → WallJump');
    expect(game.wait(0.25).press('Jump').state).toBe('DoubleJump');
  });

  it('Fall → WallJump beside a wall, and not away from one', () => {
    expect(play(587.95, -600).wait(0.3).press('Jump').transitions.at(-1)).toBe('Fall → WallJump');
    expect(play(560, -600).wait(0.3).press('Jump').state).toBe('DoubleJump');
  });

  it('does not fire from the ground beside a wall', () => {
    expect(play(580).stick(1).wait(0.2).press('Jump').wait(0.1).state).toBe('Jump');
  });
});
