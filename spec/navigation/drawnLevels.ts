import Matter from 'matter-js';
import { tileBodies } from 'matter-character';
import { block, sideView } from './Scene.js';

const TILE = 32;

/**
 * A side-view scene from rows of `tileBodies` symbols, with an agent at A that is sent to B. `a` and `b` are the
 * same in water, `x` is a hazard, and `=` is the lower half of a ceiling, which leaves 30 px beneath it.
 */
export function crossing(rows, { mirrored = false, ...options } = {}) {
  const lines = rows.map((row) => (mirrored ? flipped(row) : row));
  const cells = (symbols) =>
    lines.flatMap((line, y) =>
      [...line].flatMap((symbol, x) => (symbols.includes(symbol) ? { x: x * TILE, y: y * TILE } : [])),
    );
  const bodies = [
    ...tileBodies(lines.map((line) => line.replace(/[ab]/g, '~').replace(/[ABx= ]/g, '.'))),
    ...cells('x').map(({ x, y }) =>
      block(x, y, x + TILE, y + TILE, { isSensor: true, surface: { cost: Infinity } }),
    ),
    ...cells('=').map(({ x, y }) => block(x, y, x + TILE, y + TILE + 2)),
  ];
  const [start, goal] = ['Aa', 'Bb'].map((symbols) => {
    const [{ x, y }] = cells(symbols);
    return { x: x + TILE / 2, y: y + TILE - (options.height ?? 48) / 2 };
  });
  const scene = sideView(bodies, options);
  const walker = scene.spawn(start, goal);
  const states = new Set();
  walker.fsm.OnTransition((from, to) => states.add(to));
  const hazards = bodies.filter(({ plugin }) => plugin.characterSurface?.cost === Infinity);
  let harm = 0;
  scene.script = () => (harm += Matter.Query.collides(walker.controller.body, hazards).length);

  /** Plays until it has arrived and stayed, and says what happened. */
  function play(seconds = 30) {
    const { agent, controller } = walker;
    const status = agent.pathStatus;
    scene.until(() => agent.remainingDistance === 0, seconds);
    scene.for(0.5);
    const arrived =
      Math.abs(controller.position.x - goal.x) < 8 && Math.abs(controller.position.y - goal.y) < TILE / 2 + 8;
    return { status, arrived, harm };
  }
  return { scene, walker, start, goal, states, play };
}

function flipped(row) {
  return [...row]
    .reverse()
    .map((symbol) => ({ '/': '\\', '\\': '/' })[symbol] ?? symbol)
    .join('');
}

export const made = { status: 'complete', arrived: true, harm: 0 };
export const refused = { status: 'partial', arrived: false, harm: 0 };
