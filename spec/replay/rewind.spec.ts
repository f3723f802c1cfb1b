import { ReplayPlayer, ReplayRecorder, VirtualInput } from 'matter-character';
import { record, script, tally } from './games.js';

function mark({ source, recorder, game }) {
  const saved = structuredClone([source.Save(), recorder.Save(), game.totals]);
  return () => {
    recorder.Restore(saved[1]);
    source.Restore(saved[0]);
    Object.assign(game.totals, saved[2]);
  };
}

const otherPlay = (input, step) => script(input, step + 90);

describe('rewinding a recorder', () => {
  it('records over the steps after the mark, as if they had never been', () => {
    const run = record(tally, 40);
    const rewind = mark(run);
    run.runTo(250);
    rewind();
    run.runTo(120, otherPlay);

    const straight = record(tally, 40);
    straight.runTo(120, otherPlay);
    expect(run.recorder.Export()).toBe(straight.recorder.Export());
  });

  it('scrubs back and forward, and exports up to where it stands', () => {
    const run = record(tally, 40);
    const toStart = mark(run);
    run.runTo(200);
    const toEnd = mark(run);
    toStart();
    expect(run.recorder.Export()).toBe(record(tally, 40).recorder.Export());
    toEnd();
    run.runTo(300);
    expect(run.recorder.Export()).toBe(record(tally, 300).recorder.Export());
  });

  it('refuses a mark that was recorded over, unless by the same steps', () => {
    const run = record(tally, 40);
    const toStart = mark(run);
    run.runTo(100);
    const toEnd = mark(run);
    toStart();
    run.runTo(150);
    toEnd();
    toStart();
    run.runTo(150, otherPlay);
    expect(toEnd).toThrow(/to step 100: .*recorded over/);
    expect(() => run.recorder.Restore(run.source.Save())).toThrow(/snapshot must be/);
    expect(run.recorder.step).toBe(150);
  });

  it('keeps a press consumed before a mark in the middle of a step', () => {
    const source = new VirtualInput();
    const recorder = new ReplayRecorder(source);
    source.Set('Jump', true);
    recorder.ConsumePress('Jump');
    const snapshot = recorder.Save();
    recorder.EndStep(0.01);
    recorder.Restore(snapshot);
    recorder.EndStep(0.02);
    const player = new ReplayPlayer(recorder.Export());
    expect([player.length, player.dt, player.ConsumePress('Jump')]).toEqual([1, 0.02, true]);
  });
});

describe('rewinding a player', () => {
  const recorded = record(tally);

  it.each([0, 30, 150, 175, 300])('plays on from step %i as it did the first time', (step) => {
    const player = new ReplayPlayer(recorded.recorder.Export());
    const game = tally(player);
    while (player.step < step) {
      game.tick(player.dt);
      player.EndStep();
    }
    const saved = JSON.stringify([player.Save(), game.totals]);
    for (let round = 0; round < 3; round++) {
      player.Play(game.tick, game.state);
      expect(game.totals).toEqual(recorded.game.totals);
      const [snapshot, totals] = JSON.parse(saved);
      player.Restore(snapshot);
      Object.assign(game.totals, totals);
    }
  });

  it('forgets a difference that lay after the mark', () => {
    const player = new ReplayPlayer(recorded.recorder.Export());
    const snapshot = player.Save();
    player.EndStep('another state');
    expect(player.firstDifference).toBe(0);
    player.Restore(snapshot);
    expect(player.firstDifference).toBeUndefined();
  });

  it('refuses a snapshot of something else', () => {
    const player = new ReplayPlayer(recorded.recorder.Export());
    const other = new ReplayPlayer(record(tally, 10).recorder.Export());
    for (const snapshot of [null, other.Save(), recorded.recorder.Save()]) {
      expect(() => player.Restore(snapshot)).toThrow(/from a player of the same replay/);
    }
  });
});
