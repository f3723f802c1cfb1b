import Matter from 'matter-js';
import { CharacterStateMachine, SuperCharacterController, type Vector, VirtualInput } from 'matter-character';
import { noise } from '../../level/noise.js';
import { type Actor, Simulation } from '../../level/Simulation.js';
import { box, boxBody, points, surfaceBody } from '../../level/terrain.js';
import { STEP } from '../../shell/Loop.js';
import { applyButtons, type Buttons } from './buttons.js';

export const plan = {
  width: 448,
  /** The floor, and walls that go on above what is drawn of them. */
  stones: [box(-32, 0, 512, 32), box(-32, -1000, 32, 1000), box(448, -1000, 32, 1000)],
  ledges: [box(0, -80, 112, 12), box(336, -80, 112, 12), box(0, -160, 64, 12), box(384, -160, 64, 12)],
  lift: box(-48, -6, 96, 12),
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

/** The game that each machine runs: two players race for a coin. It depends on their buttons alone. */
export class Arena extends Simulation {
  readonly player = undefined;
  readonly race = this.Remember({ spot: 0, scores: [0, 0] });
  readonly lift: Matter.Body;
  private readonly pads = plan.starts.map(() => this.Add(new VirtualInput()));

  constructor() {
    super();
    for (const stone of plan.stones) this.AddBody(boxBody(stone));
    for (const ledge of plan.ledges) this.AddBody(surfaceBody(ledge, { oneWay: true }));
    this.lift = this.Drive(surfaceBody(plan.lift, { oneWay: true }), (time) => ({
      x: 224 + 56 * Math.sin(time),
      y: -78,
    }));
    ['Ember', 'Rival'].forEach((name, side) => {
      const controller = new SuperCharacterController(this.engine, { position: plan.starts[side] });
      this.AddActor({ name, controller, fsm: new CharacterStateMachine(controller, this.pads[side]) });
    });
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

  /** Equal texts mean equal states, to the last bit. A real game would send a hash of it. */
  Describe(): string {
    const players = this.actors.map(({ controller, fsm }) => [
      controller.position,
      controller.velocity,
      fsm.CurrentStateID,
    ]);
    return JSON.stringify([this.race, players]);
  }
}
