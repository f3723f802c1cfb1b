import { cliff, conditions, floor, gap, madeBy, on, refused, shelf, travel } from './airMoves.js';
import { block } from './Scene.js';

const moves = { ledgeGrab: {} };
const made = madeBy('LedgeGrab');

describe.each(conditions)('%s, an agent with a ledge grab', (_, options) => {
  it('climbs a cliff', () => expect(travel(cliff(140), moves, options)).toEqual(made));
  it('climbs a thin shelf', () => expect(travel(shelf(140), moves, options)).toEqual(made));
  it('catches a ledge across a gap', () => expect(travel(gap(135, 115), moves, options)).toEqual(made));

  it('double jumps to a higher one', () => {
    const result = travel(cliff(220), { ...moves, doubleJump: {} }, options);
    expect(result).toEqual(madeBy('DoubleJump', 'LedgeGrab'));
  });
});

describe('a ledge grab', () => {
  it('is not made where a jump will do', () => expect(travel(cliff(80), moves)).toEqual(madeBy()));
  it('is needed: without it there is no link', () => expect(travel(cliff(140), {})).toEqual(refused));
  it('is not tried at what is out of its reach', () => expect(travel(cliff(160), moves)).toEqual(refused));

  it.each([110, 140])('is left out, at %d px, by an agent that has it disabled', (height) => {
    const prepare = (fsm) => (fsm.GetState('LedgeGrab').enabled = false);
    expect(travel(cliff(height), moves, { prepare })).toEqual(refused);
  });

  it('may be slow', () => expect(travel(cliff(140), { ledgeGrab: { climbTime: 2 } })).toEqual(made));

  it('ends a drop', () => {
    const course = [[floor(-200, 100), block(240, 70, 600, 300)], on(0), on(400, 70)];
    expect(travel(course, moves, { tuning: { jumpHeight: 0, walkSpeed: 330 } })).toEqual(made);
  });

  it("holds only the bodies that the game's canGrip allows", () => {
    for (const grips of [true, false]) {
      const course = cliff(140);
      const canGrip = (body) => (body === course[0][1]) === grips;
      expect(travel(course, { ledgeGrab: { canGrip } })).toEqual(grips ? made : refused);
    }
  });
});

describe.each(conditions)('%s, an agent that could cling to a wall for ever', (_, options) => {
  it('drops past one, and in under it', () => {
    const course = [[block(-200, 0, 100, 150), floor(-200, 400, 300)], on(0), on(0, 300)];
    expect(travel(course, { ...moves, wallJump: { slideSpeed: 0 } }, options)).toEqual(madeBy());
  });
});
