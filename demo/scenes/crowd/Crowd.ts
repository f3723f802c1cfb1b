import { CharacterStateMachine, SuperCharacterController, type Vector, VirtualInput } from 'matter-character';
import { noise } from '../../level/noise.js';
import { Simulation } from '../../level/Simulation.js';
import {
  box,
  boxBody,
  curve,
  type Hill,
  hillBodies,
  points,
  stairs,
  surfaceBody,
  tiles,
} from '../../level/terrain.js';
import type { PlayerInput } from '../../player/actions.js';
import { createPlayer, type Player } from '../../player/createPlayer.js';

const SIZE = 1000;
const WIDTH = 4800;
const bottom = 1400;

/** Bodies that share a negative group pass through each other. */
const collisionFilter = { group: -1 };

const hills: Hill[] = [
  { bottom, surface: points([-400, -1600], [0, -1600]), cliffs: [0] },
  { bottom, surface: curve([0, -60], [400, 0], [800, -110], [1200, 0], [1560, -70], [1920, 0]) },
  { bottom, surface: points([1920, 40], [2880, 40]) },
  { bottom, surface: curve([2880, 0], [3240, -70], [3600, 0], [4000, -110], [4400, 0], [WIDTH, -60]) },
  { bottom, surface: points([WIDTH, -1600], [WIDTH + 400, -1600]), cliffs: [WIDTH] },
];

export const plan = {
  bounds: { left: -60, right: WIDTH + 60, bottom: 170 },
  hills,
  stones: [
    ...tiles(1920, 0, 30, 2),
    ...stairs(2112, 0, 8),
    ...tiles(2304, -96, 6, 3),
    ...stairs(2688, 0, 8, -1),
  ],
  /** Four galleries, one above another, with gaps to fall through. */
  ledges: [-180, -264, -348, -432].flatMap((y, storey) =>
    Array.from({ length: 8 }, (_, index) => box(index * 600 + (storey % 2 ? 0 : 120), y, 480, 12)),
  ),
};

export class Crowd extends Simulation {
  readonly player: Player;

  constructor(input: PlayerInput) {
    super();
    for (const body of hills.flatMap(hillBodies)) this.AddBody(body);
    for (const stone of plan.stones) this.AddBody(boxBody(stone));
    for (const ledge of plan.ledges) this.AddBody(surfaceBody(ledge, { oneWay: true }));

    this.player = this.AddActor(
      createPlayer(this.engine, input, { position: { x: 2400, y: -120 }, collisionFilter }),
    );
    for (let id = 1; id < SIZE; id++) {
      this.addWanderer(id, { x: 40 + noise(id, -1) * (WIDTH - 80), y: -140 - noise(id, -2) * 420 });
    }
  }

  /** The player's own machine and controller, with a whim in place of a keyboard. */
  private addWanderer(id: number, position: Vector): void {
    const input = this.Add(new VirtualInput());
    const stick = { x: 0, y: 0 };
    this.Add({
      Update: () => {
        const clock = this.time + noise(id) * 10;
        const whim = noise(id, Math.floor(clock / 2.5)) * 2 - 1;
        stick.x = Math.abs(whim) < 0.2 ? 0 : whim;
        input.Set('inputV', stick);
        input.Set('Jump', noise(-id, Math.floor(clock / 0.4)) < 0.06);
      },
    });
    const controller = new SuperCharacterController(this.engine, {
      position,
      width: 18,
      height: 34,
      stepHeight: 12,
      collisionFilter,
    });
    const fsm = new CharacterStateMachine(controller, input, { walkSpeed: 150 });
    this.AddActor({ name: `Villager ${id}`, controller, fsm });
  }
}
