import { conditions, floor, gap, madeBy, on, refused, spikes, travel } from './airMoves.js';
import { block } from './Scene.js';

const moves = { dash: {} };
const made = madeBy('Dash');

/** Pits of spikes, each from one x to another, under a ceiling that leaves no room to jump. */
function tunnel(...pits) {
  const edges = [-200, ...pits.flat(), 900];
  const floors = edges.flatMap((left, i) => (i % 2 === 0 ? floor(left, edges[i + 1]) : []));
  const hazards = pits.map(([left, right]) => spikes(left, 8, right, 40));
  return [[...floors, ...hazards, block(-200, -400, 900, -54)], on(0), on(800)];
}

describe.each(conditions)('%s, an agent with a dash', (_, options) => {
  it('jumps and dashes over a wide gap', () => expect(travel(gap(310), moves, options)).toEqual(made));
  it('dashes level over spikes', () => expect(travel(tunnel([100, 220]), moves, options)).toEqual(made));

  it('lets one dash cool down before the next', () => {
    expect(travel(tunnel([100, 210], [290, 400]), { dash: { cooldown: 2 } }, options)).toEqual(made);
  });

  it('stops on a pillar that a dash from the edge would overshoot', () => {
    expect(travel(tunnel([100, 190], [230, 330]), moves, options)).toEqual(made);
  });

  it('jumps out of a dash, to get from under a ceiling and up', () => {
    const [bodies, ...ends] = gap(150, 60);
    expect(travel([[...bodies, block(-200, -400, 130, -52)], ...ends], moves, options)).toEqual(made);
  });

  it('dashes over a hazard that is nearly as tall as its jump', () => {
    const course = [[floor(-200, 500), spikes(100, -85, 170, 0)], on(0), on(400)];
    expect(travel(course, moves, options)).toEqual(made);
  });

  it('adds a double jump for a wider gap', () => {
    const result = travel(gap(450), { ...moves, doubleJump: {} }, options);
    expect(result).toEqual(madeBy('Dash', 'DoubleJump'));
  });
});

describe('a dash', () => {
  it('is not made where a jump will do', () => expect(travel(gap(120), moves)).toEqual(madeBy()));

  it('is made by a character that is slow to stop in the air, over a gap just too wide to jump', () => {
    const tuning = { walkSpeed: 200, gravity: 1000, walkAcceleration: 900, airAcceleration: 600 };
    expect(travel(gap(230), moves, { tuning })).toEqual(made);
  });

  it('is made level by a small character, between hazards', () => {
    const [bodies, ...ends] = gap(96);
    const course = [[...bodies, spikes(-200, -400, 500, -64)], ...ends];
    expect(travel(course, moves, { width: 16, height: 28 })).toEqual(made);
  });

  it('is needed: without it there is no link', () => {
    for (const course of [gap(310), tunnel([100, 220])]) expect(travel(course, {})).toEqual(refused);
  });

  it('is not tried at what is out of its reach', () => {
    for (const course of [gap(380), tunnel([100, 340])]) expect(travel(course, moves)).toEqual(refused);
  });

  it('is left out by an agent that has it disabled', () => {
    const prepare = (fsm) => (fsm.GetState('Dash').enabled = false);
    expect(travel(gap(310), moves, { prepare })).toEqual(refused);
  });

  it('is not a way through spikes that stand on the floor', () => {
    const [bodies, ...ends] = tunnel();
    expect(travel([[...bodies, spikes(100, -10, 140, 0)], ...ends], moves)).toEqual(refused);
  });

  it('goes further with Run', () => expect(travel(gap(420), moves, { run: true })).toEqual(made));

  it('may end in a ledge grab', () => {
    expect(travel(gap(250, 120), { ...moves, ledgeGrab: {} })).toEqual(madeBy('Dash', 'LedgeGrab'));
  });

  it.each([
    [{ action: 'Roll' }, 310],
    [{ action: 'Run' }, 310],
    [{ speed: 1500, duration: 0.3 }, 600],
    [{ speed: 6000, duration: 0.02 }, 280],
    [{ speed: 300, duration: 1.5 }, 600],
    [{ airDashes: 2, cooldown: 0.1 }, 470],
    [{ airDashes: Infinity, cooldown: 0 }, 1500],
    [{ airDashes: 0, duration: 0.4 }, 290],
  ])('with %o crosses %d px', (dash, width) => expect(travel(gap(width), { dash })).toEqual(made));

  it.each([{ airDashes: 0 }, { airDashes: 2, cooldown: 3 }])(
    'with %o has no more reach than it should',
    (dash) => {
      expect(travel(gap(dash.airDashes > 0 ? 470 : 310), { dash })).toEqual(refused);
    },
  );
});
