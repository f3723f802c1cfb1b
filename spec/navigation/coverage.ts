// How much of a random side-view level the mesh knows the way to, and how many of its ways an agent can follow.
import { distance } from '../support/shapes.js';
import { explore } from './explorer.js';
import { freeLevel, shapes, sideScene, tripsIn } from './randomLevels.js';

export const LEAST_REACHED = 0.98;
export const LEAST_WALKED = 0.995;

/**
 * The places at which the explorer came to stand in one random level. One `isReached` if the mesh has a complete
 * path from the explorer's start that ends within the character's width of it.
 * `moves` is called as `(fsm, scale)`, and `actions` are those that they need. The rest is for `level`.
 */
export function coverage(seed, shape, setUp = {}, { mesh } = sideScene(seed, shape, setUp)) {
  const { level = freeLevel, run, moves, actions, plays, ...extras } = setUp;
  const explored = level(seed, shape, extras);
  const abilities = { run, moves: moves && ((fsm) => moves(fsm, explored.scale)) };
  const [start, ...places] = explore(explored, seed, { ...abilities, actions, plays });
  const { width = 24 } = explored.options;
  return places.map((place) => {
    const { status, corners } = mesh.CalculatePath(start, place);
    const isReached = status === 'complete' && distance(corners.at(-1), place) <= width;
    return Object.assign(place, { seed, isReached });
  });
}

/** Explores one level, and sends an agent on some trips in it. The seed picks the shape too. */
export function survey(seed, setUp, count) {
  const names = Object.keys(shapes);
  const shape = names[seed % names.length];
  const scene = sideScene(seed, shape, setUp);
  return { shape, places: coverage(seed, shape, setUp, scene), trips: tripsIn(scene, count) };
}
