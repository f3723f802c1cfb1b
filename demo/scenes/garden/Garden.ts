import Matter from 'matter-js';
import { setSurface, type Vector } from 'matter-character';
import { Course } from '../../level/Course.js';
import type { PlayerInput } from '../../player/actions.js';

export const CELL = 48;
/** A low wall can be jumped over and stood on. A hedge has no height, so nothing clears it. */
export const LOW_WALL_HEIGHT = 14;
export const FOUNTAIN_RADIUS = 52;
/** Radians a second. */
const CAMERA_SPEED = 2.2;

// # hedge   = low wall   . path   o coin   F fountain   P player
export const map = [
  '#################',
  '# o  #  o  #  o #',
  '#    =  .  #    #',
  '#    #  .  ##==##',
  '##.###.....     #',
  '# .   .....  ===#',
  '#o......F....=o=#',
  '# .   .....  ===#',
  '##=## .....     #',
  '#   #   .   ##.##',
  '# o #   P   # . #',
  '#   = o . o =  o#',
  '#################',
];

/** The centres of the cells that hold any of `symbols`. */
export function find(symbols: string): Vector[] {
  return map.flatMap((row, y) =>
    [...row].flatMap((cell, x) =>
      symbols.includes(cell) ? [{ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL }] : [],
    ),
  );
}

export class Garden extends Course {
  constructor(input: PlayerInput) {
    super(input, { view: 'top-down', start: find('P')[0], coins: find('o') });
    const addBlock = ({ x, y }: Vector): Matter.Body =>
      this.AddBody(Matter.Bodies.rectangle(x, y, CELL, CELL, { isStatic: true }));
    for (const hedge of find('#')) addBlock(hedge);
    for (const wall of find('=')) setSurface(addBlock(wall), { height: LOW_WALL_HEIGHT });
    for (const { x, y } of find('F'))
      this.AddBody(Matter.Bodies.circle(x, y, FOUNTAIN_RADIUS, { isStatic: true }));

    // The stick is read relative to the camera, so the camera's angle is part of the simulation.
    const { fsm } = this.player;
    this.Add({
      Update(dt) {
        fsm.cameraAngle +=
          (Number(input.GetKey('TurnRight')) - Number(input.GetKey('TurnLeft'))) * CAMERA_SPEED * dt;
      },
    });
  }
}
