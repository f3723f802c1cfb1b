import fc from 'fast-check';
import { MergedInput, VirtualInput } from 'matter-character';
import { countPresses } from './page.js';

function tap(input, name = 'Jump') {
  input.Set(name, true);
  input.Set(name, false);
}

describe('VirtualInput', () => {
  it('starts at rest', () => {
    const input = new VirtualInput();
    expect(input.GetKey('inputV')).toEqual({ x: 0, y: 0 });
    expect([input.GetKey('Jump'), input.GetKey('Run'), input.ConsumePress('Jump')]).toEqual([
      false,
      false,
      false,
    ]);
  });

  it('counts a press for each change from released to held', () => {
    const input = new VirtualInput();
    tap(input);
    input.Set('Jump', true);
    input.Set('Jump', true);
    expect(countPresses(input)).toBe(2);
    expect(input.GetKey('Jump')).toBe(true);
  });

  it('discards waiting presses, but not what is held', () => {
    const input = new VirtualInput({ actions: ['Dash'] });
    input.Set('Dash', true);
    tap(input);
    input.ClearPresses();
    expect([countPresses(input), countPresses(input, 'Dash'), input.GetKey('Dash')]).toEqual([0, 0, true]);
  });

  it('keeps a short stick as it is, and shortens a long one without turning it', () => {
    const input = new VirtualInput();
    input.Set('inputV', { x: 0.3, y: -0.1 });
    expect(input.GetKey('inputV')).toEqual({ x: 0.3, y: -0.1 });
    input.Set('inputV', { x: 3e200, y: -4e200 });
    expect(input.GetKey('inputV')).toEqual({ x: expect.closeTo(0.6, 12), y: expect.closeTo(-0.8, 12) });
  });

  it('never gives a stick longer than 1, and copying one changes no bit', () => {
    const part = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.integer({ min: -99, max: 99 }),
    );
    const property = fc.property(part, part, (x, y) => {
      const input = new VirtualInput();
      input.Set('inputV', { x, y });
      const stick = { ...input.GetKey('inputV') };
      expect(Math.sqrt(stick.x ** 2 + stick.y ** 2)).toBeLessThanOrEqual(1);
      input.Set('inputV', JSON.parse(JSON.stringify(stick)));
      expect(input.GetKey('inputV')).toEqual(stick);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it('shares no vector with its callers, and hands the same one out each time', () => {
    const input = new VirtualInput();
    const given = { x: 2, y: 0 };
    input.Set('inputV', given);
    expect(given.x).toBe(2);
    given.x = -1;
    const handedOut = input.GetKey('inputV');
    handedOut.x = NaN;
    expect(input.GetKey('inputV')).toEqual({ x: 1, y: 0 });
    expect(input.GetKey('inputV')).toBe(handedOut);
  });

  it('restores a snapshot any number of times', () => {
    const input = new VirtualInput({ actions: ['Dash'] });
    input.Set('inputV', { x: 1, y: 1 });
    input.Set('Dash', true);
    tap(input);
    const stick = { ...input.GetKey('inputV') };
    const snapshot = JSON.parse(JSON.stringify(input.Save()));
    for (let round = 0; round < 2; round++) {
      input.Set('inputV', { x: 0, y: 0 });
      input.Set('Dash', false);
      input.ClearPresses();
      input.Restore(snapshot);
      expect([input.GetKey('inputV'), input.GetKey('Dash'), countPresses(input)]).toEqual([stick, true, 1]);
    }
  });

  it.each([
    [(input) => input.Set('inputV', { x: NaN, y: 0 }), /inputV must be an \{ x, y \} of finite numbers/],
    [(input) => input.Set('inputV', true), /inputV must be/],
    [(input) => input.Set('Jump', 1), /Jump must be true or false, but it is 1/],
    [(input) => input.Set('Dash', true), /"Dash".*no such action.*Actions: Jump, Run/],
    [(input) => input.GetKey('toString'), /"toString".*no such action/],
    [(input) => input.ConsumePress('inputV'), /"inputV".*no such action/],
    [(input) => input.Restore(undefined), /snapshot must be what an input's Save\(\) returned/],
    [(input) => input.Restore({ ...input.Save(), presses: [-1, 0] }), /snapshot must be/],
    [
      (input) => input.Restore(new VirtualInput({ actions: ['Dash'] }).Save()),
      /has the actions Jump, Run, Dash/,
    ],
    [() => new VirtualInput({ action: [] }), /"action" is unknown.*Allowed: actions/],
    [() => new VirtualInput({ actions: 'Dash' }), /actions must be a list of names/],
    [() => new VirtualInput({ actions: ['inputV'] }), /other than inputV/],
  ])('refuses bad input %#, and changes nothing', (misuse, message) => {
    const input = new VirtualInput();
    input.Set('inputV', { x: 0.5, y: 0 });
    input.Set('Run', true);
    const before = input.Save();
    expect(() => misuse(input)).toThrow(message);
    expect(input.Save()).toEqual(before);
  });
});

describe('MergedInput', () => {
  function merge() {
    const keys = new VirtualInput({ actions: ['Dash'] });
    const touch = new VirtualInput();
    return { keys, touch, input: new MergedInput(keys, touch) };
  }

  it('adds the sticks, up to length 1', () => {
    const { keys, touch, input } = merge();
    keys.Set('inputV', { x: 0.5, y: 0 });
    touch.Set('inputV', { x: 0, y: 0.25 });
    expect(input.GetKey('inputV')).toEqual({ x: 0.5, y: 0.25 });
    touch.Set('inputV', { x: 1, y: 0 });
    expect(input.GetKey('inputV')).toEqual({ x: 1, y: 0 });
  });

  it('holds and presses what any source does', () => {
    const { keys, touch, input } = merge();
    tap(keys);
    touch.Set('Jump', true);
    expect([input.GetKey('Jump'), input.GetKey('Run'), countPresses(input)]).toEqual([true, false, 2]);
    tap(keys, 'Dash');
    tap(touch, 'Run');
    input.ClearPresses();
    expect(countPresses(input, 'Dash') + countPresses(input, 'Run')).toBe(0);
  });

  it('asks for an action only of the sources that have it', () => {
    const { keys, input } = merge();
    expect(input.GetKey('Dash')).toBe(false);
    tap(keys, 'Dash');
    expect(countPresses(input, 'Dash')).toBe(1);
    expect(() => input.GetKey('Fly')).toThrow(/"Fly".*Actions: Jump, Run, Dash/);
  });

  it('restores all of its sources, or none', () => {
    const { keys, touch, input } = merge();
    keys.Set('Dash', true);
    touch.Set('Run', true);
    const snapshot = input.Save();
    keys.Set('Dash', false);
    touch.Set('Run', false);
    expect(() => input.Restore({ ...snapshot, sources: [snapshot.sources[0], {}] })).toThrow(
      /snapshot must be/,
    );
    expect(input.GetKey('Dash')).toBe(false);
    input.Restore(snapshot);
    expect([input.GetKey('Dash'), input.GetKey('Run')]).toEqual([true, true]);
  });

  it('refuses what is not a source', () => {
    expect(() => new MergedInput([new VirtualInput()])).toThrow(/each source must be an input source/);
  });
});
