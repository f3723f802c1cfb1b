// npm run soak [steps] [first seed]   plays one scenario for each seed until it has taken that many steps
// npm run soak trace <seed> [traits]  replays one scenario step by step; a property spec prints its traits
import { ENERGY, FLUNG } from './forces.js';
import { Fault } from './Referee.js';
import { REWIND } from './rewind.js';
import { Scenario } from './Scenario.js';
import { runTrial } from './trials.js';

/** Of every twenty seeds, two try rollback and one tries `Step`. Both leave out dynamic bodies. Four try forces. One in forty rewinds the whole world. */
function usualTraits(seed) {
  if (seed % 10 === 0) return { trial: 'rollback', crates: 0, exactPoses: true, autoStep: seed % 40 !== 0 };
  if (seed % 10 === 3) return { ...FLUNG, pushable: seed % 40 !== 3 };
  if (seed % 10 === 7) return { ...ENERGY, rate: [60, 144, 240][seed % 3] };
  if (seed % 40 === 15) return REWIND;
  return seed % 20 === 5 ? { trial: 'by hand', crates: 0, characters: 1 } : {};
}

function trialFor(seed, traits = usualTraits(seed)) {
  const make = (more) => new Scenario(seed, { ...traits, ...more });
  const scenario = make();
  return { scenario, run: (onStep) => runTrial(scenario, make, onStep) };
}

const round = (value) => Number(value.toFixed(4));
const pair = ({ x, y }) => `(${round(x)}, ${round(y)})`;

function trace(seed, traits) {
  const { scenario, run } = trialFor(seed, traits);
  const nameOf = (body) =>
    `#${scenario.pieces.findIndex((piece) => piece.body === body)}`.replace('#-1', body?.label ?? 'floor');
  console.log(JSON.stringify(scenario.traits), JSON.stringify(scenario.size));
  scenario.pieces.forEach(({ body, kind, surface, path }, i) => {
    const parts = body.parts
      .slice(body.parts.length > 1 ? 1 : 0)
      .map(({ vertices }) => vertices.map(pair).join(' '));
    const outline = body.circleRadius
      ? `${pair(body.position)} radius ${round(body.circleRadius)}`
      : parts.join(' | ');
    console.log(`#${i} ${path ? 'moving ' : ''}${kind} ${JSON.stringify(surface)} ${outline}`);
  });
  let step = 0;
  for (const { controller } of scenario.players) {
    controller.OnCrush(({ body, depth }) => console.log(`  crushed ${round(depth)} px by ${nameOf(body)}`));
  }
  const printStep = (phase) => {
    for (const { controller, fsm, input } of scenario.players) {
      const { position, velocity, up, elevation, ground, contacts, view } = controller;
      const touching = contacts.map(({ body, normal }) => nameOf(body) + pair(normal));
      console.log(
        `${step} ${phase} ${fsm.CurrentStateID} stick ${pair(input.GetKey('inputV'))} ${round(controller.width)}×${round(controller.height)} at ${pair(position)} velocity ${pair(velocity)}`,
        view === 'side' ? `up ${pair(up)}` : `elevation ${round(elevation)}`,
        `ground ${ground ? nameOf(ground.body) + pair(ground.normal) : 'none'} touching [${touching.join(' ')}]`,
      );
    }
    step++;
  };
  try {
    run(printStep);
    console.log('No fault.');
  } catch (error) {
    console.log(error instanceof Fault ? `Fault: ${error.message}` : error);
    process.exitCode = 1;
  }
}

function soak(wantedSteps, firstSeed) {
  const faults = new Map();
  let [steps, seed] = [0, firstSeed];
  for (; steps < wantedSteps; seed++) {
    const start = steps;
    const { scenario, run } = trialFor(seed);
    try {
      run(() => steps++);
    } catch (error) {
      const kind = `${error instanceof Fault ? error.kind : `throws ${error.message}`} (${scenario.traits.view}, ${scenario.traits.shape})`;
      faults.set(kind, [...(faults.get(kind) ?? []), { seed, steps: steps - start, message: error.message }]);
    }
    // A scenario that throws before its first step must not keep the loop going for ever.
    steps = Math.max(steps, start + 1);
    if (Math.floor(steps / 1e6) > Math.floor(start / 1e6))
      console.log(`${steps} steps, ${faults.size} kinds of fault`);
  }
  console.log(
    `${steps} steps in ${seed - firstSeed} scenarios: ${faults.size === 0 ? 'no faults.' : 'faults, by kind:'}`,
  );
  for (const [kind, found] of [...faults].sort(([, a], [, b]) => b.length - a.length)) {
    const [shortest, ...others] = found.sort((a, b) => a.steps - b.steps);
    console.log(`\n${found.length} × ${kind}\n  ${shortest.message}\n  npm run soak trace ${shortest.seed}`);
    if (others.length > 0)
      console.log(
        `  also seeds ${others
          .slice(0, 8)
          .map((fault) => fault.seed)
          .join(', ')}`,
      );
  }
  process.exitCode = faults.size === 0 ? 0 : 1;
}

const words = process.argv.slice(2);
const tracing = words[0] === 'trace';
const numbers = (tracing ? words.slice(1, 2) : words).map(Number);
if (
  !numbers.every((number) => Number.isSafeInteger(number) && number >= 0) ||
  (tracing && numbers.length !== 1)
) {
  console.error(
    'Usage: npm run soak [steps] [first seed], or npm run soak trace <seed>. Both are whole numbers.',
  );
  process.exitCode = 2;
} else if (tracing) trace(numbers[0], words[2] && JSON.parse(words[2]));
else soak(numbers[0] ?? 10_000_000, numbers[1] ?? 1);
