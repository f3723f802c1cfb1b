import { Knight } from '../../demo/enemies/Knight.js';
import { box, boxBody } from '../../demo/level/terrain.js';
import { Arena } from './support/Arena.js';

/** The hero faces right, with a knight that far ahead who stays where it is. */
function faceKnight(gap) {
  const arena = new Arena('side', { x: 0, y: -24 }, [[-400, 0, 800, 40]]);
  const knight = new Knight(arena.engine, { x: gap, y: -24 });
  Object.assign(knight.fsm.tuning, { walkSpeed: 0, runSpeed: 0 });
  return arena.with(knight).wait(0.1);
}

function healthAfterSlash(arena) {
  arena.input.Set('Attack', true);
  return arena.wait(0.15).npc.fighter.health;
}

describe("the hero's sword, in side view", () => {
  it('is a sensor that stays in front', () => {
    const arena = faceKnight(350);
    const { blade, controller } = arena.player;
    expect(blade.body.isSensor).toBe(true);
    for (const side of [1, -1]) {
      arena.input.Set('inputV', { x: side, y: 0 });
      arena.wait(0.3);
      expect(blade.body.position.x - controller.position.x).toBeCloseTo(side * 21);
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
    const arena = faceKnight(40);
    expect(arena.player.blade.Touches(arena.npc.controller)).toBe(true);
    arena.AddBody(boxBody(box(18, -80, 4, 80)));
    expect(healthAfterSlash(arena)).toBe(3);
  });
});
