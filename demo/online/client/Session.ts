import {
  Client,
  Predict,
  type InputHandle,
  type Room,
  type SimReconciler,
  type StepContext,
} from '@colyseus/sdk';
import type { Vector } from 'matter-character';
import { Hero } from '../game/Hero.js';
import { Level } from '../game/Level.js';
import { COINS, liftY, startOf } from '../game/plan.js';
import { Command, GameState, OWN_BYTES, ROOM, type Controls, type Player } from '../game/state.js';

/** Others are drawn this many milliseconds in the past: two patches, so that there is one on either side. */
const INTERPOLATION_DELAY = 100;
/** Commands should reach the server between this many ticks early, so that it has one for every tick. */
const LEAD = { least: 1, most: 7 };
/** A lead outside those bounds is mended over about this many patches, since news of it is a round trip old. */
const EASING = 8;
/** A jump of more pixels than this is a teleport, and is not smoothed. */
const TELEPORT = 150;

/** What is predicted, as it is to be drawn. */
export type Pose = Record<'x' | 'y' | 'tick' | 'crateX' | 'crateY' | 'crateAngle', number>;

/** One player's side of the game, with no page in it, so that it also runs in Node. */
export class Session {
  readonly level = new Level();
  readonly hero: Hero;
  readonly predict: Predict<GameState>;
  readonly input: InputHandle<Command>;
  /** How many times the server's word has moved the predicted character. */
  corrections = 0;
  /** Told once of each thing that the player's own character does, however often the step is run again. */
  onEffect: (effect: 'coin' | 'dust', at: Vector) => void = () => {};

  private readonly reconciler: SimReconciler<Controls, Pose>;
  private readonly pickups: ReturnType<typeof this.predict.defineEvent<string>>;
  /** The player's bytes as of the latest patch. There are none until the first, nor while it reconnects. */
  private bytes: Uint8Array | undefined;
  private predictedAt: Vector;
  /** Steps to add to the coming frames, or to leave out. */
  private nudge = 0;

  /** Joins any room that has a seat, or a new one, unless it is told which. */
  static async join(url: string, roomId?: string): Promise<Session> {
    const client = new Client(url);
    const room = await (roomId
      ? client.joinById(roomId, {}, GameState)
      : client.joinOrCreate(ROOM, {}, GameState));
    return new Promise((resolve, reject) => {
      room.onStateChange.once(() => resolve(new Session(room)));
      room.onLeave((code) => reject(new Error(`The server closed the connection, with code ${code}.`)));
    });
  }

  private constructor(readonly room: Room<unknown, GameState>) {
    this.hero = new Hero(this.level, startOf(this.player.number), this.player.tick);
    this.predictedAt = this.hero.controller.position;
    this.input = room.input({ type: Command });
    this.predict = Predict.get(room, { mode: 'lerp', delay: INTERPOLATION_DELAY });
    this.predict.attachAll('players', {
      x: { mode: 'lerp', snap: TELEPORT },
      y: { mode: 'lerp', snap: TELEPORT },
      tick: 'lerp',
      riding: 'lerp',
    });
    this.pickups = this.predict.defineEvent<string>({
      onPredict: (coin) => this.onEffect('coin', COINS.get(coin)!),
      confirmOn: { collection: 'coins', event: 'remove' },
    });
    this.reconciler = this.predict.sim({
      input: this.input,
      world: {},
      step: (ctx, _world, command) => this.step(ctx, command),
      adopt: () => this.adopt(),
      pose: () => this.readPose(),
      onReconcile: () => this.review(),
      snap: TELEPORT,
    });
    this.followServer();
  }

  get player(): Player {
    return this.room.state.players.get(this.room.sessionId)!;
  }

  get isLive(): boolean {
    return this.bytes !== undefined;
  }

  get pose(): Pose {
    return this.reconciler.pose();
  }

  /** Where to draw another player. It is seen in the past and the lift in the future, so a rider is moved onto it. */
  placeOf(other: Player): Vector {
    const { predict } = this;
    const liftTravel = liftY(this.pose.tick) - liftY(predict.value(other, 'tick'));
    const y = predict.value(other, 'y') + predict.value(other, 'riding') * liftTravel;
    return { x: predict.value(other, 'x'), y };
  }

  /** A coin that the player has reached is gone at once, and comes back if the server says otherwise. */
  showsCoin(coin: string): boolean {
    return this.room.state.coins.has(coin) && !this.pickups.has(coin);
  }

  /** Call it once a frame, before drawing. Each command that is sent is also predicted. */
  update(now: number, readControls: () => Controls): void {
    const due = this.predict.tick(now);
    if (!this.isLive || due === 0) return;
    const steps = Math.max(due + this.nudge, 0);
    this.nudge -= steps - due;
    for (let step = 0; step < steps; step++) {
      this.input.data.assign(readControls());
      this.input.send();
    }
  }

  private followServer(): void {
    const { room } = this;
    // The bytes come just before the patch that they belong to, and a frame may fall between the two.
    let next: Uint8Array | undefined;
    room.onMessage(OWN_BYTES, (bytes: Uint8Array) => (next = bytes));
    room.onStateChange(() => {
      const wasLive = this.isLive;
      this.bytes = next;
      if (this.isLive && !wasLive) this.reconciler.reset();
    });
    room.reconnection.minUptime = 0;
    room.onDrop(() => (this.bytes = next = undefined));
    room.onLeave(() => (this.bytes = undefined));
  }

  private step(ctx: StepContext, command: Controls): void {
    const { controller } = this.hero;
    const wasOnGround = controller.MaintainingGround();
    this.hero.step(command);
    this.level.stepCrate();
    if (ctx.isReplay) return;

    const { x, y } = controller.position;
    if (controller.MaintainingGround() !== wasOnGround)
      this.onEffect('dust', { x, y: y + controller.height / 2 });
    for (const coin of this.hero.coinsInReach) if (this.showsCoin(coin)) ctx.predict(this.pickups, coin);
  }

  /** Goes back to what the server has. Colyseus then runs again the commands that are still on their way. */
  private adopt(): void {
    this.predictedAt = this.hero.controller.position;
    if (!this.bytes) return;
    this.level.putCrate(this.room.state.crate);
    this.hero.restore(this.player.tick, this.bytes);
  }

  private review(): void {
    const { x, y } = this.hero.controller.position;
    if (x !== this.predictedAt.x || y !== this.predictedAt.y) this.corrections++;
    // Clocks drift and frames are lost, so the server's count sets the pace.
    const { lead } = this.player;
    const error = Math.min(Math.max(lead, LEAD.least), LEAD.most) - lead;
    this.nudge = Math.sign(error) * Math.ceil(Math.abs(error) / EASING);
  }

  private readPose(): Pose {
    const { controller, tick } = this.hero;
    const { x, y, angle } = this.level.readCrate();
    return { ...controller.position, tick, crateX: x, crateY: y, crateAngle: angle };
  }
}
