import { countPresses, standardPad, usePage } from './page.js';

const page = usePage();
const AT_REST = { x: 0, y: 0 };

describe('a gamepad', () => {
  it('moves the stick with y up, stretched beyond a round dead zone', () => {
    const input = page.input({ deadZone: 0.2 });
    const pad = page.plugIn();
    pad.axes = [0.36, -0.48];
    expect(input.GetKey('inputV')).toEqual({ x: expect.closeTo(0.3, 12), y: expect.closeTo(0.4, 12) });
    pad.axes = [0.15, 0.15];
    expect(input.GetKey('inputV').x).toBeGreaterThan(0);
    pad.axes = [1, 0];
    expect(input.GetKey('inputV')).toEqual({ x: 1, y: 0 });
    pad.axes = [1, 1];
    expect(input.GetKey('inputV').x).toBeCloseTo(Math.SQRT1_2, 12);
  });

  it.each([[[0.08, 0.08]], [[NaN, NaN]], [[]]])('stands still with the axes %j', (axes) => {
    const input = page.input();
    page.plugIn().axes = axes;
    expect(input.GetKey('inputV')).toEqual(AT_REST);
  });

  it.each([
    [12, { x: 0, y: 1 }],
    [13, { x: 0, y: -1 }],
    [14, { x: -1, y: 0 }],
    [15, { x: 1, y: 0 }],
  ])('moves the stick with d-pad button %i', (button, stick) => {
    const input = page.input();
    page.plugIn().buttons[button].pressed = true;
    expect(input.GetKey('inputV')).toEqual(stick);
  });

  it('works when plugged in late, in slot 2, even with no event to say so', () => {
    const input = page.input();
    expect(input.GetKey('Jump')).toBe(false);
    page.pads[2] = standardPad();
    page.pads[2].buttons[0].pressed = true;
    expect([input.GetKey('Jump'), countPresses(input), countPresses(input)]).toEqual([true, 1, 0]);
  });

  it('lets go when unplugged, and is polled no more', () => {
    const input = page.input();
    const pad = page.plugIn();
    pad.axes[0] = 1;
    pad.buttons[7].pressed = true;
    expect(input.GetKey('Run')).toBe(true);
    page.pads[0] = null;
    expect([input.GetKey('Run'), input.GetKey('inputV')]).toEqual([false, AT_REST]);
    page.drawFrame();
    expect(page.frames.size).toBe(0);
  });

  it('catches a tap while the game reads nothing', () => {
    const input = page.input();
    const pad = page.plugIn();
    for (const pressed of [true, true, false]) {
      pad.buttons[0].pressed = pressed;
      page.drawFrame();
    }
    expect(countPresses(input)).toBe(1);
  });

  it('has a press that was not yet polled discarded by ClearPresses', () => {
    const input = page.input();
    page.plugIn().buttons[0].pressed = true;
    input.ClearPresses();
    expect(countPresses(input)).toBe(0);
  });

  it('works together with the keyboard, and outlasts a blur', () => {
    const input = page.input();
    const pad = page.plugIn();
    pad.axes[0] = 1;
    pad.buttons[0].pressed = true;
    page.down('KeyD');
    page.down('ShiftLeft');
    expect([input.GetKey('inputV').x, input.GetKey('Jump'), input.GetKey('Run')]).toEqual([1, true, true]);
    page.send('blur');
    expect([input.GetKey('Jump'), countPresses(input)]).toEqual([true, 1]);
  });

  it('is read without the standard mapping only when its slot is chosen', () => {
    Object.assign(page.plugIn(1), { mapping: '', axes: [-1, 0] });
    expect(page.input().GetKey('inputV')).toEqual(AT_REST);
    expect(page.input({ gamepad: 1 }).GetKey('inputV').x).toBe(-1);
  });

  it.each([
    ['there is no Gamepad API', undefined],
    [
      'getGamepads throws',
      () => {
        throw new Error('SecurityError');
      },
    ],
  ])('leaves the keyboard working when %s', (_, getGamepads) => {
    navigator.getGamepads = getGamepads;
    const input = page.input();
    page.down('Space');
    expect([input.GetKey('Jump'), countPresses(input)]).toEqual([true, 1]);
  });
});
