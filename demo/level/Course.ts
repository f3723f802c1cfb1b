import Matter from 'matter-js';
import type { Vector } from 'matter-character';
import type { PlayerInput } from '../player/actions.js';
import { createPlayer, type Player, type PlayerOptions } from '../player/createPlayer.js';
import { Recovery } from './Recovery.js';
import { Simulation } from './Simulation.js';

export interface CoursePlan {
  /** Where the player's centre starts. */
  start: Vector;
  view?: 'side' | 'top-down';
  coins: Vector[];
  /** Flags, by the point that each stands on. */
  checkpoints?: Vector[];
  /** The lantern that ends the course, by the point that it stands on. Without one, the last coin does. */
  goal?: Vector;
  /** Falling below this costs a heart. Without it, nothing can hurt the player. */
  pitDepth?: number;
}

/** Something that is touched once: a coin or a flag. */
export interface Marker {
  position: Vector;
  reached: boolean;
}

const HEARTS = 5;

/** A level with a player, coins to collect, checkpoints and a goal. */
export class Course extends Simulation {
  readonly player: Player;
  override readonly recovery: Recovery;
  readonly coins: Marker[];
  override readonly checkpoints: Marker[];
  private readonly respawn: Vector;
  private readonly touches = new Map<Matter.Body, () => void>();

  constructor(input: PlayerInput, plan: CoursePlan, player: Omit<PlayerOptions, 'position'> = {}) {
    super();
    const { start, view, coins, checkpoints = [], goal, pitDepth } = plan;
    this.recovery = new Recovery(this, input);
    this.player = this.AddActor(
      createPlayer(this.engine, this.recovery.input, { position: start, view, ...player }),
    );
    this.player.controller.OnTrigger(({ body }) => this.touches.get(body)?.());
    this.respawn = this.Remember({ ...start });

    Object.assign(this.status, { coins: 0, maxCoins: coins.length });
    this.coins = coins.map((position) =>
      this.addMarker(position, Matter.Bodies.circle(position.x, position.y, 11), () => {
        if (++this.status.coins! === coins.length && !goal) this.status.outcome = 'won';
      }),
    );
    this.checkpoints = checkpoints.map(({ x, y }) =>
      this.addMarker({ x, y }, Matter.Bodies.rectangle(x, y - 120, 24, 240), () => {
        Object.assign(this.respawn, { x, y: y - this.player.controller.height / 2 });
        this.onCheckpoint?.();
      }),
    );
    if (goal) {
      this.OnTouch(
        Matter.Bodies.rectangle(goal.x, goal.y - 50, 32, 100),
        () => (this.status.outcome ??= 'won'),
      );
    }
    if (pitDepth !== undefined) {
      Object.assign(this.status, { hearts: HEARTS, maxHearts: HEARTS });
      this.player.controller.OnCrush(() => this.LoseHeart());
      this.Add({ Update: () => this.player.controller.position.y > pitDepth && this.LoseHeart() });
    }
  }

  /** Adds `body` as a sensor, and calls `listener` each time the player enters it. */
  OnTouch(body: Matter.Body, listener: () => void): void {
    Matter.Body.set(body, { isStatic: true, isSensor: true });
    this.touches.set(this.AddBody(body), listener);
  }

  /** Sends the player back to the last flag, or with the last heart ends the game. */
  LoseHeart(): void {
    if (this.status.hearts === 0) return;
    if (--this.status.hearts! > 0) {
      this.player.fsm.Reset(this.respawn);
      this.recovery.Begin();
    } else this.status.outcome ??= 'lost';
  }

  protected onCheckpoint?(): void;

  private addMarker(position: Vector, sensor: Matter.Body, onReached: () => void): Marker {
    const marker = this.Remember({ position, reached: false });
    this.OnTouch(sensor, () => {
      Matter.Composite.remove(this.engine.world, sensor);
      marker.reached = true;
      onReached();
    });
    return marker;
  }
}
