import { Keep } from '../../demo/scenes/keep/Keep.js';
import { box, boxBody } from '../../demo/level/terrain.js';
import { Duellist } from './support/Duellist.js';

/** The hero faces right, with a knight that far ahead. */
function faceKnight(gap) {
  const game = new Duellist(Keep);
  const [knight] = game.level.knights;
  Object.assign(knight.fsm.tuning, { walkSpeed: 0, runSpeed: 0 });
  knight.controller.MoveToTarget({ x: game.x + gap, y: game.y });
  return Object.assign(game.wait(0.05), { knight });
}

const healthAfterSlash = (game) => game.press('Attack').wait(0.15).knight.fighter.health;

describe("the keep's sword", () => {
  it('is a sensor that stays in front of the hero', () => {
    const game = new Duellist(Keep);
    const { body } = game.level.player.blade;
    expect(body.isSensor).toBe(true);
    for (const side of [1, -1]) {
      game.stick(side).wait(0.3);
      expect(body.position.x - game.x).toBeCloseTo(side * 21);
    }
  });

  it.each([
    [52, 2],
    [57, 3],
    [-20, 3],
  ])('leaves a knight %d px ahead with %d health', (gap, health) => {
    expect(healthAfterSlash(faceKnight(gap))).toBe(health);
  });

  it('hurts nobody until it is swung, nor through a wall', () => {
    const game = faceKnight(40).wait(0.1);
    expect(game.level.player.blade.Touches(game.knight.controller)).toBe(true);
    game.level.AddBody(boxBody(box(game.x + 18, -80, 4, 80)));
    expect(healthAfterSlash(game)).toBe(3);
  });
});
