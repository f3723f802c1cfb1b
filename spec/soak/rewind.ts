import { inspect } from 'node:util';
import { Playground } from './Playground.js';
import { Fault } from './Referee.js';
import { SCRIPT_STEPS } from './Scenario.js';

const show = (values) => values.map((value) => inspect(value)).join(' ');

/** The playground brings its own characters and crates. */
export const REWIND = { trial: 'rewind', characters: 0, crates: 0 };

/** Plays `scenario` with random jumps to other steps, against the run of a `twin` that is never saved. */
export function rewindIsExact(scenario, twin, onStep = () => {}) {
  const [game, straight] = [new Playground(scenario), new Playground(twin)];
  const { dice, traits } = scenario;
  const expected = [straight.observe()];
  const restores = [];
  const steps = traits.steps ?? SCRIPT_STEPS - 1;
  function compare(kind, parts) {
    const seen = game.observe();
    for (const part of parts) {
      const [ours, theirs] = [seen, expected[game.step]].map((each) => [...each[part], ['end']]);
      const row = ours.findIndex((values, i) => values.some((value, j) => !Object.is(value, theirs[i][j])));
      if (row >= 0)
        throw new Fault(kind, `after ${game.step} steps\n${show(ours[row])}\n${show(theirs[row])}`);
    }
    return seen;
  }

  /** Plays steps that the twin never sees, with other input and other events. */
  function mispredict(until) {
    while (game.step < until) {
      game.play(game.seed + 1);
      if (dice.chance(0.5)) game.save();
    }
    game.observe();
  }

  game.observe();
  while (game.step < steps) {
    restores[game.step] = game.save();
    if (dice.chance(0.04)) {
      // Mostly back; but also forward, to a step that has been undone.
      const target = dice.whole(Math.max(0, game.step - 30), Math.min(game.step + 10, restores.length - 1));
      mispredict(Math.min(game.step + dice.whole(0, 10), steps));
      restores[target]();
      onStep(`restored to ${game.step}`);
      const { heard } = compare('differs on being restored', ['state']);
      if (heard.length > 0) throw new Fault('a restore tells a listener', heard[0].join());
    }
    game.play();
    if (game.step === expected.length) {
      straight.play();
      expected.push(straight.observe());
    }
    onStep('play');
    compare('drifts after a rewind', ['state', 'heard']);
  }
}
