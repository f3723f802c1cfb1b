import Matter from 'matter-js';
import { saveCharacter, type CharacterStateMachine } from 'matter-character';
import { addCrouch, addDoubleJump, addLadders, addLedgeGrab, type MoveID } from 'matter-character/moves';
import { course, DT, holdsJump } from './crowd/course.js';
import { matterLevel } from './crowd/matterLevel.js';
import { createCharacter } from './crowd/Ours.js';
import { median, report, type Row } from './support/index.js';

const STEPS = 900;

interface Play {
  stick?: number;
  jumps?: boolean;
  rides?: boolean;
  moves?: boolean;
}

/** Every step of a run, by an analogue stick, once it has landed. */
function rowFor(name: string, { stick = 0, jumps = false, rides = false, moves = false }: Play): Row {
  const engine = matterLevel(course({ tiles: 200, characters: 0 }));
  const lift = Matter.Bodies.rectangle(60, -200, 100, 10, { isStatic: true });
  if (rides) Matter.Composite.add(engine.world, lift);
  const { controller, fsm, input } = createCharacter(engine, { x: 60.123, y: -240 });
  for (const add of moves ? [addCrouch, addLadders, addDoubleJump, addLedgeGrab] : [])
    add(fsm as CharacterStateMachine<MoveID>);

  const [bytes, text]: number[][] = [[], []];
  for (let step = -60; step < STEPS; step++) {
    Matter.Body.setPosition(lift, { x: 60, y: -200 + 40 * Math.sin(step * DT) });
    input.Set('inputV', { x: stick * (0.8 + 0.2 * Math.sin(step / 50)), y: 0 });
    input.Set('Jump', jumps && holdsJump(0, step));
    fsm.Update(DT);
    Matter.Engine.update(engine, DT * 1000);
    if (step < 0) continue;
    bytes.push(saveCharacter(fsm).length);
    text.push(JSON.stringify([controller.Save(), fsm.Save()]).length);
  }
  const most = Math.max(...bytes);
  const row = { name, figure: `${median(bytes)} B, at most ${most} B; ${median(text)} B as JSON` };
  return jumps || rides || moves ? row : { ...row, target: 'under 200 B', met: most < 200 };
}

report('A default character and its machine as bytes', [
  rowFor('Standing', {}),
  rowFor('Walking over tiles, hills and stairs', { stick: 1 }),
  rowFor('The same, with jumps', { stick: 1, jumps: true }),
  rowFor('The same, with four moves added', { stick: 1, jumps: true, moves: true }),
  rowFor('Standing on a moving lift', { rides: true }),
]);
