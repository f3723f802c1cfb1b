import Matter from 'matter-js';
import type { Vector } from 'matter-character';
import { Course } from '../../level/Course.js';
import type { PlayerInput } from '../../player/actions.js';

export interface Planet extends Vector {
  radius: number;
  /** Where its blocks stand, as angles clockwise from the top, with their heights. */
  blocks: [angle: number, height: number][];
  /** Where its coins hang. */
  coins: number[];
}

// Neighbours are about 130 px apart, so a full jump passes the point where the other pulls harder.
export const system: Planet[] = [
  {
    x: 0,
    y: 0,
    radius: 150,
    blocks: [
      [2.5, 10],
      [4.4, 36],
    ],
    coins: [0.6, 1.9, 3.3, 5.4],
  },
  { x: 335, y: -150, radius: 88, blocks: [], coins: [0.2, 1.4, 2.8] },
  {
    x: 720,
    y: 20,
    radius: 200,
    blocks: [
      [0.5, 10],
      [2.2, 40],
      [3.2, 10],
    ],
    coins: [0, 1.3, 2.7, 3.9],
  },
  { x: 310, y: 245, radius: 112, blocks: [[3.3, 30]], coins: [0.1, 2.2, 4.1] },
];
export const BLOCK_WIDTH = 44;

/** The point at `altitude` above a planet's surface. */
export function above(planet: Planet, angle: number, altitude: number): Vector {
  const distance = planet.radius + altitude;
  return { x: planet.x + Math.sin(angle) * distance, y: planet.y - Math.cos(angle) * distance };
}

export class Planets extends Course {
  constructor(input: PlayerInput) {
    super(input, {
      start: above(system[0], 0, 24),
      coins: system.flatMap((planet) => planet.coins.map((angle) => above(planet, angle, 32))),
    });
    for (const planet of system) {
      this.AddBody(Matter.Bodies.circle(planet.x, planet.y, planet.radius, { isStatic: true }));
      for (const [angle, height] of planet.blocks) {
        const { x, y } = above(planet, angle, -4);
        this.AddBody(Matter.Bodies.rectangle(x, y, BLOCK_WIDTH, (height + 2) * 2, { isStatic: true, angle }));
      }
    }
  }

  /** The planet whose surface is nearest to the player. */
  get home(): Planet {
    const { x, y } = this.player.controller.position;
    const altitude = (planet: Planet): number => Math.hypot(x - planet.x, y - planet.y) - planet.radius;
    return system.reduce((nearest, planet) => (altitude(planet) < altitude(nearest) ? planet : nearest));
  }

  /** Setting `up` is all it takes: gravity, slopes, steps and jumps follow it. */
  override Step(dt: number): void {
    const { controller } = this.player;
    controller.up = Matter.Vector.normalise(Matter.Vector.sub(controller.position, this.home));
    super.Step(dt);
  }
}
