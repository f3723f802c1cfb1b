import { VirtualInput } from 'matter-character';
import { actions } from '../../../demo/player/actions.js';
import { STEP } from '../../../demo/shell/Loop.js';

/** Plays a scene's simulation in Node, with only the controls that a person has. */
export class Pilot {
  readonly input = new VirtualInput({ actions });
  readonly level;
  readonly transitions = [];

  constructor(createSimulation) {
    this.level = createSimulation(this.input);
    this.level.player.fsm.OnTransition((from, to) => {
      this.transitions.push(`${from} → ${to}`.replaceAll('Character', ''));
    });
  }

  get controller() {
    return this.level.player.controller;
  }
  get x() {
    return this.controller.position.x;
  }
  get y() {
    return this.controller.position.y;
  }
  get state() {
    return this.level.player.fsm.CurrentStateID.replace('Character', '');
  }
  get grounded() {
    return this.state === 'Idle' || this.state === 'Walk';
  }

  stick(x, y = 0) {
    this.input.Set('inputV', { x, y });
    return this;
  }

  /** Presses an action afresh, keeps it held, and takes one step. */
  press(action) {
    this.input.Set(action, false);
    this.input.Set(action, true);
    return this.wait(STEP);
  }

  wait(seconds) {
    for (let step = 0; step < Math.round(seconds / STEP); step++) this.level.Step(STEP);
    return this;
  }

  until(condition, patience = 20) {
    const deadline = this.level.time + patience;
    while (!condition(this)) {
      if (this.level.time > deadline) {
        throw new Error(`Still in ${this.state} at (${this.x}, ${this.y}), waiting for ${condition}`);
      }
      this.level.Step(STEP);
    }
    return this;
  }

  /** Heads for `x`, and leaves the stick held on arriving. */
  walkTo(x) {
    const direction = Math.sign(x - this.x);
    return this.stick(direction).until(() => (x - this.x) * direction <= 0);
  }

  apex() {
    return this.until(() => this.controller.verticalSpeed <= 0);
  }

  land() {
    return this.until(() => this.grounded);
  }
}

/** Saves, plays on, and expects every step to be the same again from the save, to the last bit. */
export function expectToRewind(game, play) {
  const { level, input } = game;
  const step = level.Step;
  function trace() {
    const states = [];
    level.Step = (dt) => (step.call(level, dt), states.push(JSON.stringify(level.ReadState())));
    play(game);
    level.Step = step;
    return states;
  }
  const saved = { level: level.Save(), input: input.Save() };
  const first = trace();
  level.Restore(saved.level);
  input.Restore(saved.input);
  expect(first.at(-1)).not.toBe(first[0]);
  expect(trace()).toEqual(first);
}
