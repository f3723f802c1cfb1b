// The level of the exported samples. It must never change: they are refused for any other.
import Matter from 'matter-js';
import * as moves from 'matter-character/moves';
import { block, oneWay } from './Scene.js';

export const sampleLevel = () => [
  block(-200, 0, 200, 40),
  block(300, 0, 900, 40),
  block(420, -70, 480, 0),
  oneWay(520, -260, 760),
  block(600, -260, 624, 0, { isSensor: true, surface: { ladder: true } }),
  block(-150, -10, -60, 0, { isSensor: true, surface: { cost: 3 } }),
  block(780, -10, 830, 0, { isSensor: true, surface: { cost: Infinity } }),
  Matter.Bodies.circle(0, -200, 30, { isStatic: true }),
];

export function everyMove(fsm) {
  const { addCrouch, addDash, addDoubleJump, addLadders, addLedgeGrab, addSwimming, addWallJump } = moves;
  for (const add of [addCrouch, addDash, addDoubleJump, addLadders, addLedgeGrab, addSwimming, addWallJump])
    add(fsm);
}

export function engineWith(bodies) {
  const engine = Matter.Engine.create();
  Matter.Composite.add(engine.world, bodies);
  return engine;
}

export function answersOf(mesh) {
  const start = { x: -180, y: -24 };
  const paths = [
    { x: 880, y: -24 },
    { x: 700, y: -284 },
    { x: 450, y: 100 },
  ].map((goal) => mesh.CalculatePath(start, goal));
  return { areas: mesh.areas, links: mesh.links, paths };
}
