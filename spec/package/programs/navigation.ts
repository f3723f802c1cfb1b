import Matter from 'matter-js';
import { NavMesh } from 'matter-character/navigation';

const engine = Matter.Engine.create();
const wall = (x: number, y: number, width: number, height: number) =>
  Matter.Composite.add(engine.world, Matter.Bodies.rectangle(x, y, width, height, { isStatic: true }));
for (const side of [-300, 300]) {
  wall(side, 0, 20, 620);
  wall(0, side, 620, 20);
}
wall(0, 0, 100, 100);

const mesh = NavMesh.Bake(engine, { view: 'top-down' });
console.log(JSON.stringify(mesh.CalculatePath({ x: -200, y: 0 }, { x: 200, y: 0 })));
