import { cliff, conditions, floor, gap, madeBy, on, refused, shelf, spikes, travel } from './airMoves.js';
import { block, oneWay } from './Scene.js';

const moves = { doubleJump: {} };
const made = madeBy('DoubleJump');

describe.each(conditions)('%s, an agent with a double jump', (_, options) => {
  it('gets up a cliff', () => expect(travel(cliff(165), moves, options)).toEqual(made));
  it('gets round the edge of a shelf', () => expect(travel(shelf(165), moves, options)).toEqual(made));
  it('crosses a wide gap', () => expect(travel(gap(280), moves, options)).toEqual(made));

  it('rises through a high one-way', () => {
    const course = [[floor(-200, 400), oneWay(100, -165, 400)], on(300), on(300, -165)];
    expect(travel(course, moves, options)).toEqual(made);
  });

  it('clears a hazard that is too tall for one jump', () => {
    const course = [[floor(-200, 400), spikes(100, -120, 120, 0)], on(0), on(300)];
    expect(travel(course, moves, options)).toEqual(made);
  });

  it('crosses a gap under a ceiling too low to jump', () => {
    const [bodies, ...ends] = gap(130);
    expect(travel([[...bodies, block(-200, -400, 600, -52)], ...ends], moves, options)).toEqual(made);
  });
});

describe('a double jump', () => {
  it('is not made where one jump will do', () => expect(travel(gap(120), moves)).toEqual(madeBy()));

  it('is needed: without it there is no link', () => {
    for (const course of [cliff(165), gap(280)]) expect(travel(course, {})).toEqual(refused);
  });

  it('is not tried at what is out of its reach', () => {
    for (const course of [cliff(195), gap(350)]) expect(travel(course, moves)).toEqual(refused);
  });

  it('is left out by an agent that has it disabled', () => {
    const prepare = (fsm) => (fsm.GetState('DoubleJump').enabled = false);
    expect(travel(cliff(165), moves, { prepare })).toEqual(refused);
  });

  it('keeps away from the wall, where Jump would be a wall jump', () => {
    expect(travel(cliff(165), { ...moves, wallJump: {} })).toEqual(made);
  });

  it('may bump its head on the way', () => {
    const [bodies, ...ends] = shelf(125);
    expect(travel([[...bodies, block(-200, -400, 400, -180)], ...ends], moves)).toEqual(made);
  });

  it('goes further with Run', () => expect(travel(gap(430), moves, { run: true })).toEqual(made));

  it.each([
    [{ heightScale: 2 }, 275, 305],
    [{ heightScale: 0.3 }, 120, 140],
    [{ airJumps: 2 }, 245, 275],
    [{ airJumps: 0 }, undefined, 120],
    [{ airJumps: Infinity }, 900, undefined],
  ])('with %o reaches as high as it can', (doubleJump, reached, tooHigh) => {
    if (reached) expect(travel(cliff(reached), { doubleJump })).toEqual(made);
    if (tooHigh) expect(travel(cliff(tooHigh), { doubleJump })).toEqual(refused);
  });

  it('flaps along a long corridor with no floor', () => {
    const [bodies, ...ends] = gap(1000);
    const course = [[...bodies, block(-200, -200, 1400, -160)], ...ends];
    expect(travel(course, { doubleJump: { airJumps: Infinity } })).toEqual(made);
  });
});
