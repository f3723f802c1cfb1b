import Matter from 'matter-js';
import { Dice } from '../soak/Dice.js';
import { movers } from './shapes.js';

/** Plays a game under a real `Matter.Runner`, on a display whose frames come at made-up times. */
export class Display {
  /** The seconds at which the latest frame was drawn. */
  time = 0;
  #count = 0;
  #tweens = [];

  /** Each frame is early or late by up to `jitter` of a frame. */
  constructor(game, { fps, jitter = 0, seed = 1 }) {
    Object.assign(this, { game, fps, jitter, dice: new Dice(seed) });
    // With no budget, the Runner's result does not depend on how fast this machine is.
    this.runner = Matter.Runner.create({ delta: game.dt * 1000, maxFrameTime: Infinity });
    this.runner.frameDelta = 1000 / fps;
    Matter.Events.on(this.runner, 'beforeUpdate', () => game.beginStep());
    Matter.Events.on(this.runner, 'afterUpdate', () => {
      if (game.stepsByHand) game.controller.Step(game.dt);
      game.endStep();
    });
  }

  /** As `game.move`, but once a drawn frame. */
  tween(body, path) {
    const { level } = this.game;
    const start = { position: { ...body.position }, angle: body.angle, time: this.time };
    this.#tweens.push(() => {
      const { x = 0, y = 0, angle = 0 } = path(this.time - start.time);
      const position = Matter.Vector.add(start.position, level.vector({ x, y }));
      movers.setPosition(body, position, start.angle - angle * level.side);
    });
    return this;
  }

  /** Draws frames up to the first in which the engine takes a step. */
  frame() {
    for (const { time } = this.game; this.game.time === time;) {
      this.time = (++this.#count + this.dice.between(-this.jitter, this.jitter)) / this.fps;
      for (const tween of this.#tweens) tween();
      Matter.Runner.tick(this.runner, this.game.engine, this.time * 1000);
    }
    return this;
  }

  for(seconds) {
    const end = this.time + seconds;
    return this.until(() => this.time >= end, seconds + 1);
  }

  /** Draws frames until the game is in the named state, or `goal(game)` holds. Throws if that never happens. */
  until(goal, seconds = 10) {
    const reached = typeof goal === 'string' ? ({ state }) => state === goal : goal;
    for (const deadline = this.time + seconds; !reached(this.game); this.frame()) {
      if (this.time > deadline) throw new Error(`No ${goal} in ${seconds} s: it is in ${this.game.state}.`);
    }
    return this;
  }
}
