// Each trial plays one scenario, calls `onStep(phase)` after every step, and throws a Fault if a promise breaks.
import Matter from 'matter-js';
import { StateID } from 'matter-character';
import { distance } from '../support/shapes.js';
import { noEnergyFromNowhere, nothingIsFlung } from './forces.js';
import { Fault, Referee } from './Referee.js';
import { rewindIsExact } from './rewind.js';
import { SCRIPT_STEPS } from './Scenario.js';

const { add, sub, mult, dot } = Matter.Vector;

/** A character that covers less than this many pixels in STILL_TIME seconds is still. */
const STILL = 0.01;
const STILL_TIME = 0.5;
/** Seconds that a character is given to become still. */
const PATIENCE = 12;

/** Random play; then, in a calmed world, a held stick, a rest and a jump. */
function neverStuckNeverInside(scenario, onStep = () => {}) {
  const referees = scenario.players.map(({ controller }) => new Referee(scenario, controller));
  const [referee] = referees;
  let index = 0;
  for (; index < SCRIPT_STEPS; index++) {
    scenario.play(index, (controller, ...change) =>
      referees.find((each) => each.controller === controller).resize(...change),
    );
    onStep('play');
    for (const each of referees) each.afterStep();
  }

  scenario.calm();
  const [player] = scenario.players;
  function step(phase) {
    const dt = scenario.tick(index++);
    onStep(phase);
    referee.afterStep();
    return dt;
  }
  const angle =
    scenario.traits.view === 'side' ? scenario.dice.pick([0, Math.PI]) : scenario.dice.between(0, 7);
  player.input.Set('Jump', false);
  if (referee.crushed) return;
  player.input.Set('inputV', { x: Math.cos(angle), y: Math.sin(angle) });
  if (settle(player.controller, () => step('push')) === 'shaking')
    throw new Fault('shakes against an obstacle', 'the stick is held');
  player.input.Set('inputV', { x: 0, y: 0 });
  if (settle(player.controller, () => step('rest')) !== 'still')
    throw new Fault('never comes to rest', 'there is no input');
  if (!referee.crushed) jumpFromRest(player, referee, () => step('jump'));
}

/** Steps until the character is 'still'; or gives up, and says whether it is 'travelling' or 'shaking'. */
function settle(controller, step) {
  let shakes = 0;
  for (let waited = 0; waited < PATIENCE; waited += STILL_TIME) {
    const start = controller.position;
    let [path, reach] = [0, 0];
    for (let time = 0; time < STILL_TIME;) {
      const { position, elevation } = controller;
      time += step();
      path += distance(position, controller.position) + Math.abs(elevation - controller.elevation);
      reach = Math.max(reach, distance(start, controller.position));
    }
    if (path < STILL) return 'still';
    shakes = reach < controller.height && path > 1.5 * distance(start, controller.position) ? shakes + 1 : 0;
    if (shakes === 6) return 'shaking';
  }
  return 'travelling';
}

function jumpFromRest({ controller, fsm, input }, referee, step) {
  if (fsm.CurrentStateID !== StateID.CharacterIdle)
    throw new Fault('rests in the air', `it is in ${fsm.CurrentStateID}`);
  const { position, up, elevation, view } = controller;
  const rise = () =>
    view === 'side' ? dot(sub(controller.position, position), up) : controller.elevation - elevation;
  const wanted = Math.min(fsm.tuning.jumpHeight / 4, controller.width / 2);
  const hasHeadroom =
    view === 'top-down' ||
    [0.25, 0.5, 1, 2].every(
      (share) => referee.overlapAt(add(position, mult(up, share * wanted))).depth === 0,
    );
  input.Set('Jump', true);
  let time = step();
  if (fsm.CurrentStateID !== StateID.CharacterJump)
    throw new Fault('cannot jump from rest', `it is in ${fsm.CurrentStateID}`);
  while (hasHeadroom && rise() < wanted) {
    if (time > 0.3) throw new Fault('jumps without rising', `${rise()} px, with room for ${2 * wanted}`);
    time += step();
  }
}

/** All that can be seen of the characters, as text in which any changed bit shows. */
function observe({ players, pieces }) {
  return JSON.stringify(
    players.map(
      ({ controller: { position, velocity, heading, elevation, time, ground, width, height }, fsm }) => ({
        state: fsm.CurrentStateID,
        timeInState: fsm.timeInState,
        ground: ground && { ...ground, body: pieces.findIndex(({ body }) => body === ground.body) },
        ...{ position, velocity, heading, elevation, time, width, height },
      }),
    ),
  );
}

/** What is seen at the start, and after each step of the script. */
function straightRun(scenario, onStep) {
  const seen = [observe(scenario)];
  for (let index = 0; index < SCRIPT_STEPS; index++) {
    scenario.play(index);
    onStep?.('straight');
    seen.push(observe(scenario));
  }
  return seen;
}

/** `twin` is made from the same seed as `scenario`. */
function sameInputSameRun(scenario, twin, onStep) {
  const [ours, theirs] = [straightRun(scenario, onStep), straightRun(twin)];
  const step = ours.findIndex((seen, i) => seen !== theirs[i]);
  if (step >= 0)
    throw new Fault('differs between runs', `after ${step} steps\n${ours[step]}\n${theirs[step]}`);
}

/** Plays `scenario` with jumps back to random earlier steps, against the straight run of its `twin`. */
function rollbackIsExact(scenario, twin, onStep = () => {}) {
  const expected = straightRun(twin);
  const parts = scenario.players.flatMap(({ controller, fsm, input }) => [controller, fsm, input]);
  const saved = [];
  function compare(steps, kind) {
    const seen = observe(scenario);
    if (seen !== expected[steps]) throw new Fault(kind, `after ${steps} steps\n${seen}\n${expected[steps]}`);
  }
  for (let index = 0; index < SCRIPT_STEPS;) {
    saved[index] ??= parts.map((part) => part.Save());
    if (scenario.dice.chance(0.03)) {
      index = scenario.dice.whole(Math.max(0, index - 30), index);
      scenario.placePlatforms(index);
      const restores = structuredClone(saved[index]).map((snapshot, i) => () => parts[i].Restore(snapshot));
      for (const restore of scenario.dice.chance(0.5) ? restores : restores.reverse()) restore();
      onStep(`restored to ${index}`);
      compare(index, 'differs on being restored');
    }
    scenario.play(index++);
    onStep('play');
    compare(index, 'drifts after a rollback');
  }
}

/** Plays the trial that the scenario's `trial` trait names. `makeTwin(traits)` builds the same scenario again. */
export function runTrial(scenario, makeTwin, onStep) {
  if (scenario.traits.trial === 'rollback') rollbackIsExact(scenario, makeTwin(), onStep);
  else if (scenario.traits.trial === 'rewind') rewindIsExact(scenario, makeTwin(), onStep);
  else if (scenario.traits.trial === 'repeat') sameInputSameRun(scenario, makeTwin(), onStep);
  else if (scenario.traits.trial === 'by hand')
    sameInputSameRun(scenario, makeTwin({ autoStep: false }), onStep);
  else if (scenario.traits.trial === 'flung') nothingIsFlung(scenario, onStep);
  else if (scenario.traits.trial === 'energy') noEnergyFromNowhere(scenario, onStep);
  else neverStuckNeverInside(scenario, onStep);
}
