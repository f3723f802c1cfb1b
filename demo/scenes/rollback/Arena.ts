import Matter from 'matter-js';
import {
  CharacterStateMachine,
  setKey,
  SuperCharacterController,
  type Vector,
  VirtualInput,
} from 'matter-character';
import { noise } from '../../level/noise.js';
import { type Actor, motionOf, Simulation } from '../../level/Simulation.js';
import { box, boxBody, points, putAt, surfaceBody } from '../../level/terrain.js';
import { STEP } from '../../shell/Loop.js';
import { applyButtons, type Buttons } from './buttons.js';

export const plan = {
  width: 448,
  /** The floor, and walls that go on above what is drawn of them. */
  stones: [box(-32, 0, 512, 32), box(-32, -1000, 32, 1000), box(448, -1000, 32, 1000)],
  ledges: [box(0, -80, 112, 12), box(336, -80, 112, 12), box(0, -160, 64, 12), box(384, -160, 64, 12)],
  lift: box(-48, -6, 96, 12),
  ball: { radius: 16, start: { x: 224, y: -16 }, throwIn: { x: 224, y: -200 } },
  starts: points([120, -25], [328, -25]),
  spots: points(
    [224, -24],
    [40, -104],
    [416, -184],
    [224, -150],
    [408, -104],
    [32, -184],
    [24, -24],
    [424, -24],
  ),
};

const REACH = 30;

export interface ArenaOptions {
  hasBall?: boolean;
}

/** The game that each machine runs: two players race for a coin, with a ball in their way. It depends on their buttons alone. */
export class Arena extends Simulation {
  readonly player = undefined;
  readonly race = this.Remember({ spot: 0, scores: [0, 0] });
  readonly lift: Matter.Body;
  readonly ball?: Matter.Body;
  /** Where a player last met the ball, to be seen and heard. It is no part of the game, so it is not saved. */
  lastKick?: Vector;
  protected override readonly keptWorlds = undefined;
  private readonly pads = plan.starts.map(() => this.Add(new VirtualInput()));

  constructor({ hasBall = true }: ArenaOptions = {}) {
    super();
    plan.stones.forEach((stone, index) => setKey(this.AddBody(boxBody(stone)), `stone ${index}`));
    plan.ledges.forEach((ledge, index) =>
      setKey(this.AddBody(surfaceBody(ledge, { oneWay: true })), `ledge ${index}`),
    );
    this.lift = this.Drive(surfaceBody(plan.lift, { oneWay: true }), (time) => ({
      x: 224 + 56 * Math.sin(time),
      y: -78,
    }));
    setKey(this.lift, 'lift');
    ['Ember', 'Rival'].forEach((name, side) => {
      const controller = new SuperCharacterController(this.engine, { position: plan.starts[side] });
      setKey(controller.body, name);
      this.AddActor({ name, controller, fsm: new CharacterStateMachine(controller, this.pads[side]) });
    });
    if (hasBall) this.ball = this.addBall();
  }

  get coin(): Vector {
    return plan.spots[this.race.spot];
  }

  /** Runs one step on both players' buttons. */
  Play(buttons: readonly Buttons[]): void {
    this.pads.forEach((pad, side) => applyButtons(buttons[side], pad));
    this.Step(STEP);

    const { race, coin } = this;
    const isNear = ({ controller }: Actor): boolean =>
      Matter.Vector.magnitude(Matter.Vector.sub(controller.position, coin)) < REACH;
    const winner = this.actors.findIndex(isNear);
    if (winner < 0) return;
    race.scores[winner]++;
    const others = plan.spots.length - 1;
    race.spot =
      (race.spot + 1 + Math.floor(noise(race.scores[0], race.scores[1]) * others)) % plan.spots.length;
  }

  /** Equal texts mean equal states, to the last bit, as both machines key their bodies alike. A real game would send a hash. */
  Describe(): string {
    const players = this.actors.map(({ controller, fsm }) => [controller.Save(), fsm.Save()]);
    return JSON.stringify([this.race, players, this.ball && motionOf(this.ball)]);
  }

  private addBall(): Matter.Body {
    const { radius, start, throwIn } = plan.ball;
    const ball = this.AddBody(Matter.Bodies.circle(start.x, start.y, radius, { restitution: 0.6 }));
    setKey(ball, 'ball');
    // Nobody could get behind a ball that lies against a wall.
    const isOut = (): boolean => Math.abs(ball.position.x - plan.width / 2) > plan.width / 2 - radius - 2;
    this.Add({ Update: () => isOut() && putAt(ball, throwIn) });

    for (const { controller } of this.actors) {
      controller.OnContact(({ body }) => {
        // Each rollback runs the same kick again.
        if (body === ball && !controller.isResimulating) this.lastKick = { ...ball.position };
      });
    }
    return ball;
  }
}
