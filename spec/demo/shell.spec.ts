import { VirtualInput } from 'matter-character';
import { createFlow } from '../../demo/shell/flow.js';
import { Interpolator } from '../../demo/shell/Interpolator.js';
import { Loop } from '../../demo/shell/Loop.js';

describe('the loop', () => {
  function stepsIn(frames) {
    let steps = 0;
    const loop = new Loop(() => steps++);
    for (const elapsed of frames) loop.Advance(elapsed);
    return steps + loop.alpha;
  }

  it.each([24, 60, 144, 240])('takes 60 steps a second on a %d Hz display', (rate) => {
    expect(stepsIn(Array(rate).fill(1 / rate))).toBeCloseTo(60);
  });

  it('makes up for little of a stall, and none of an absence', () => {
    expect(stepsIn([0.8])).toBeCloseTo(6);
    expect(stepsIn([60])).toBeCloseTo(1);
  });
});

it('draws a body between its last two steps, unless it teleported', () => {
  const body = { position: { x: 0, y: 0 }, angle: 0 };
  const interpolator = new Interpolator();
  interpolator.Place(body, 0);
  body.position.x = 8;
  expect(interpolator.Place(body, 0.25).x).toBe(2);
  interpolator.Remember();
  body.position.x = 500;
  expect(interpolator.Place(body, 0.25).x).toBe(500);
});

it('flows from the title through play, pause and game over to another game', () => {
  const menu = new VirtualInput({ actions: ['Pause'] });
  let decided = false;
  const flow = createFlow(menu, { isDecided: () => decided, restart: () => (decided = false) });
  const after = (action?) => {
    if (action) [true, false].forEach((held) => menu.Set(action, held));
    for (let tick = 0; tick < 4; tick++) flow.Update(0.5);
    return flow.CurrentStateID;
  };
  expect([after(), after('Jump'), after('Pause'), after(), after('Pause')]).toEqual([
    'title',
    'play',
    'pause',
    'pause',
    'play',
  ]);
  decided = true;
  expect([after(), after(), after('Jump')]).toEqual(['over', 'over', 'play']);
});
