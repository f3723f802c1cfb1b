import fc from 'fast-check';
import Matter from 'matter-js';
import { ReplayPlayer, ReplayRecorder, VirtualInput } from 'matter-character';
import { platformer, record, script, tally } from './games.js';

const LOOPS = ['Update', 'Reason and Act', 'beforeUpdate'];

describe('a replay of a character', () => {
  it.each(LOOPS)('recorded under the %s loop runs the same, bit for bit, under each loop', (recordedLoop) => {
    const recorded = record((input) => platformer(input, recordedLoop));
    expect(recorded.game.visited.size).toBe(4);
    for (const loop of LOOPS) {
      const player = new ReplayPlayer(recorded.recorder.Export());
      const game = platformer(player, loop);
      player.Play(game.tick, game.state);
      expect(game.state()).toEqual(recorded.game.state());
    }
  });

  it('recorded under Matter.Runner, with uneven frames, runs the same in a plain loop', () => {
    const source = new VirtualInput({ actions: ['Dash'] });
    const recorder = new ReplayRecorder(source);
    const live = platformer(recorder, 'beforeUpdate');
    Matter.Events.on(live.engine, 'afterUpdate', ({ delta }) => recorder.EndStep(delta / 1000, live.state()));
    const runner = Matter.Runner.create({ frameDeltaSmoothing: false, frameDeltaSnapping: false });
    for (let frame = 0, time = 0; frame < 300; frame++) {
      script(source, frame);
      Matter.Runner.tick(runner, live.engine, (time += [7, 7, 35][frame % 3]));
    }
    const player = new ReplayPlayer(recorder.Export());
    const game = platformer(player);
    player.Play(game.tick, game.state);
    expect(game.visited.size).toBe(4);
    expect(game.state()).toEqual(live.state());
  });

  it('does not change the run that it records', () => {
    const input = new VirtualInput({ actions: ['Dash'] });
    const game = platformer(input);
    for (let step = 0; step < 300; step++) game.tick(script(input, step));
    expect(record(platformer).game.state()).toEqual(game.state());
  });

  it('names the step of the first jump when the jump height has changed', () => {
    const player = new ReplayPlayer(record(platformer).recorder.Export());
    const game = platformer(player);
    game.fsm.tuning.jumpHeight += 1e-9;
    expect(() => player.Play(game.tick, game.state)).toThrow(/first differs .* at step 30 /);
    expect(player.firstDifference).toBe(30);
  });
});

describe('a replay', () => {
  it('gives every answer that the game was given, even if the source changed within a step', () => {
    const name = fc.constantFrom('Jump', 'Run', 'Dash');
    const part = fc.double({ min: -2, max: 2, noNaN: true });
    const event = fc.oneof(
      fc.tuple(fc.constant('Set'), name, fc.boolean()),
      fc.tuple(fc.constant('Set'), fc.constant('inputV'), fc.record({ x: part, y: part })),
      fc.tuple(fc.constantFrom('GetKey', 'ConsumePress', 'ConsumePress', 'ClearPresses'), name),
      fc.constant(['GetKey', 'inputV']),
    );
    const step = fc.tuple(
      fc.double({ min: 0, max: 1, noNaN: true }),
      fc.array(event, { maxLength: 20, size: 'max' }),
    );
    const ask = (input, events, source?) =>
      events.map(([method, ...args]) =>
        JSON.stringify((method === 'Set' ? source : input)?.[method](...args)),
      );

    const property = fc.property(fc.array(step), (steps) => {
      const source = new VirtualInput({ actions: ['Dash'] });
      const recorder = new ReplayRecorder(source);
      const told = steps.map(([dt, events]) => [dt, ask(recorder, events, source), recorder.EndStep(dt)]);
      const player = new ReplayPlayer(recorder.Export());
      expect(steps.map(([, events]) => [player.dt, ask(player, events), player.EndStep()])).toEqual(told);
      expect(player.done).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("records a game's own source, with actions that it does not list", () => {
    const { recorder, game } = record((input) => tally(input));
    const inner = new ReplayPlayer(recorder.Export());
    const own = {
      GetKey: (name) => inner.GetKey(name),
      ConsumePress: (name) => inner.ConsumePress(name),
      ClearPresses: () => {},
    };
    const again = new ReplayRecorder(own);
    const copy = tally(again);
    inner.Play((dt) => (copy.tick(dt), again.EndStep(dt, copy.state())));
    expect(game.totals).toMatchObject({ jumps: 3, dashes: 3 });
    expect(again.Export()).toBe(recorder.Export());
  });

  it('leaves the presses that the game reads from the source itself, such as Pause', () => {
    const source = new VirtualInput({ actions: ['Pause'] });
    const recorder = new ReplayRecorder(source);
    source.Set('Pause', true);
    recorder.EndStep(1 / 60);
    expect(source.ConsumePress('Pause')).toBe(true);
  });

  it('notices a difference in the last bit, at the very step, and keeps the first', () => {
    const recorder = new ReplayRecorder(new VirtualInput());
    for (let step = 0; step < 200; step++) recorder.EndStep(0.01, { x: 1 + step / 256, name: 'a' });
    for (let first = 0; first < 200; first++) {
      const player = new ReplayPlayer(recorder.Export());
      while (!player.done) {
        player.EndStep({ name: 'a', x: 1 + player.step / 256 + (player.step >= first ? Number.EPSILON : 0) });
      }
      expect(player.firstDifference).toBe(first);
    }
  });

  it('with a precision, overlooks the last bits of round numbers, but not a real difference', () => {
    const recorder = new ReplayRecorder(new VirtualInput(), { precision: 0.001 });
    for (let step = 0; step < 200; step++) recorder.EndStep(0.01, step * 0.0005);
    for (const noise of [1e-12, -1e-12]) {
      const player = new ReplayPlayer(recorder.Export());
      while (!player.done) player.EndStep(player.step * 0.0005 + (player.step < 150 ? noise : 0.0011));
      expect(player.firstDifference).toBe(150);
    }
    expect(() => new ReplayRecorder(recorder, { precision: -1 })).toThrow(/precision must be/);
  });

  it('serves a game that has changed: presses wait to be read, and new actions are never held', () => {
    const player = new ReplayPlayer(record(tally, 40).recorder.Export(), { actions: ['Glide'] });
    while (player.step < 35) player.EndStep();
    const snapshot = player.Save();
    expect([player.ConsumePress('Jump'), player.ConsumePress('Jump')]).toEqual([true, false]);
    player.Restore(snapshot);
    player.ClearPresses();
    expect([player.ConsumePress('Jump'), player.GetKey('Glide')]).toEqual([false, false]);
    expect(() => player.GetKey('Fly')).toThrow(/"Fly".*no such action/);
  });

  it('lets go of everything after its last step', () => {
    const player = new ReplayPlayer(record(tally, 40).recorder.Export());
    player.Play(() => {});
    expect([player.GetKey('Jump'), player.GetKey('inputV'), player.dt]).toEqual([false, { x: 0, y: 0 }, 0]);
    expect(() => player.EndStep()).toThrow(/all 40 steps have been played/);
  });

  it('refuses a check that could not fail', () => {
    const recorder = new ReplayRecorder(new VirtualInput());
    recorder.EndStep(0.01);
    expect(() => new ReplayPlayer(recorder.Export()).EndStep([1])).toThrow(/has no checksums/);
    const player = new ReplayPlayer(record(tally, 5).recorder.Export());
    expect([new ReplayPlayer(recorder.Export()).hasChecksums, player.hasChecksums]).toEqual([false, true]);
    const nothing = () => {};
    expect(() => player.Play(nothing, nothing)).toThrow(/at step 0 /);
  });

  it('refuses a bad step, and records nothing of it', () => {
    const { recorder } = record(tally, 5);
    const before = recorder.Export();
    const cycle = { parts: [] };
    cycle.parts.push(cycle);
    expect(() => recorder.EndStep(NaN, 1)).toThrow(/dt must be a finite number, 0 or more/);
    expect(() => recorder.EndStep(0.01)).toThrow(/on every step or on none/);
    for (const state of [cycle, new Map(), () => 1]) {
      expect(() => recorder.EndStep(0.01, state)).toThrow(/state must be plain data/);
    }
    expect(() => recorder.Export(cycle)).toThrow(/setup must be plain data/);
    expect(() => new ReplayRecorder({})).toThrow(/source must be an input source/);
    expect(recorder.Export()).toBe(before);
  });
});
