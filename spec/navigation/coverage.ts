import { distance } from '../support/shapes.js';
import { explore } from './explorer.js';
import { freeLevel } from './randomLevels.js';
import { sideView } from './Scene.js';

/**
 * The places at which the explorer came to stand in one random level. One `isReached` if the mesh has a complete
 * path from the explorer's start that ends within the character's width of it.
 * `moves` is called as `(fsm, scale)`, and `actions` are those that they need. The rest is for `level`.
 */
export function coverage(seed, shape, { level = freeLevel, run, moves, actions, plays, ...extras } = {}) {
  const explored = level(seed, shape, extras);
  const abilities = { run, moves: moves && ((fsm) => moves(fsm, explored.scale)) };
  const [start, ...places] = explore(explored, seed, { ...abilities, actions, plays });
  const { bodies, options } = level(seed, shape, extras);
  const { mesh } = sideView(bodies, { ...options, ...abilities });
  return places.map((place) => {
    const { status, corners } = mesh.CalculatePath(start, place);
    const isReached = status === 'complete' && distance(corners.at(-1), place) <= (options.width ?? 24);
    return Object.assign(place, { seed, isReached });
  });
}
