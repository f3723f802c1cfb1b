import { plan } from '../../demo/scenes/cave/plan.js';
import { Caver, route } from './support/Caver.js';
import { expectToRewind } from './support/Pilot.js';

const at = (column, row) => new Caver().at(column, row);
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

describe('the rope', () => {
  const swinging = () => at(92, 12).go(91).press('Jump').untilState('Swing');
  const ties = ({ level }) => level.engine.world.constraints;

  it("is a constraint on the player's body, which holds it at one length as it swings", () => {
    const game = swinging().stick(0).wait(0.6);
    const [{ bodyB, length }] = ties(game);
    expect(bodyB).toBe(game.controller.body);
    for (const isPast of [({ x }) => x < plan.rope.anchor.x - 40, ({ x }) => x > plan.rope.anchor.x + 40]) {
      game.until(isPast, 2);
      expect(distance(game, plan.rope.anchor)).toBeCloseTo(length, 0);
    }
  });

  it('lets a player who catches it high slip down to its end', () => {
    const game = swinging().stick(0);
    expect(distance(game, plan.rope.anchor)).toBeLessThan(plan.rope.length - 30);
    expect(distance(game.wait(0.6), plan.rope.anchor)).toBeCloseTo(plan.rope.length, 0);
  });

  it('Swing → Jump on a new press, which unties it and does not catch again', () => {
    const game = swinging().stick(0).wait(0.1).press('Jump').wait(0.3);
    expect([game.transitions.at(-1), ties(game)]).toEqual(['Swing → Jump', []]);
  });

  it('is tied again by a rewind', () => {
    expectToRewind(swinging().wait(0.1), (game) => game.wait(0.3).press('Jump').wait(0.2));
  });

  it('costs a player who misses it only a swim and a climb', () => {
    const game = at(92, 12).go(90).stick(0).untilState('Swim');
    game
      .go(91.2)
      .stick(0, 1)
      .until(() => game.grounded && game.row < 12.1);
    expect(game.go(91).press('Jump').untilState('Swing').level.status.hearts).toBe(5);
  });
});

describe('the crate', () => {
  const carrying = () => at(67, 12).press('Grab').wait(0.1);

  it('is lifted only from near by, and then rides overhead', () => {
    expect(at(69, 12).press('Grab').level.crate.isCarried).toBe(false);
    const game = carrying().go(64);
    const { x, y } = game.level.crate.body.position;
    expect([x - game.x, game.y - y]).toEqual([expect.closeTo(0, 1), expect.closeTo(39, 1)]);
  });

  it('is put down by a move that needs both hands', () => {
    expect(carrying().stick(0, -1).wait(0.1).level.crate.isCarried).toBe(false);
  });

  it('rings the bell only when thrown, and until then the door stays shut', () => {
    const game = carrying().go(60.5).leap().wait(0.3);
    expect([game.level.bell.rungAt, game.level.door.fsm.CurrentStateID]).toEqual([undefined, 'shut']);
    expect(game.column).toBeGreaterThan(56);
    game.stick(1).wait(0.15).stick(0).wait(0.15).press('Grab').wait(1.2);
    expect(game.level.door.fsm.CurrentStateID).toBe('open');
  });

  it.each([
    ['thrown', (game) => game.go(72).press('Grab').stick(0)],
    ['carried', (game) => game.go(76)],
  ])('comes home when it is %s into the chasm', (_, lose) => {
    const { crate } = lose(carrying()).wait(0.8).level;
    expect([crate.isCarried, distance(crate.body.position, plan.crate.home) < 1]).toEqual([false, true]);
  });

  it('is back in hand after a rewind', () => {
    const throwIt = (game) => game.stick(-1).wait(0.2).press('Grab').wait(0.3);
    expectToRewind(carrying(), throwIt);
  });
});

describe('the boulder', () => {
  it('rolls, bowls and is set again in the same way after a rewind', () => {
    const game = at(52, 12).go(41).stick(0).wait(0.2);
    expectToRewind(game, () => game.until(({ level }) => level.recovery.shareLeft > 0, 4).wait(0.2));
  });

  it('bowls over a player who stands still, and is set again for another try', () => {
    const game = at(52, 12).go(41).stick(0).wait(0.2);
    const { boulder, status } = game.level;
    const { x } = game;
    game.until(() => boulder.fsm.CurrentStateID === 'bowling', 3).wait(0.2);
    expect(game.x).toBeLessThan(x - 20);
    game.until(() => status.hearts === 4, 1).wait(1.3);
    expect([game.column, boulder.isPerched]).toEqual([52.5, true]);
    expect(route.boulder(game).level.status).toMatchObject({ outcome: 'won', hearts: 4 });
    game.stick(0).until(() => boulder.fsm.CurrentStateID === 'spent', 3);
  });
});

it('spikes cost one heart, however many are touched, and the next flag gives it back', () => {
  const game = at(76, 33).at(85, 33).stick(1);
  const { status } = game.level;
  game.until(() => status.hearts < 5).stick(0);
  expect([status.hearts, game.column]).toEqual([4, 76.5]);
  expect(game.at(52, 12).level.status.hearts).toBe(5);
});
