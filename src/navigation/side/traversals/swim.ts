// Under water: down to a bed, up to the surface, or beneath a wall. Along the surface is a span.
import { clamp } from '../../../geometry/scalars.js';
import { lengthOf, type Vector } from '../../../geometry/Vector.js';
import { surfaceOf } from '../../../world/surfaces.js';
import { distance, lengthAlong } from '../../shapes/plane.js';
import { GAITS, GENTLY, lean, steerTo, type SidePlayer } from '../gaits.js';
import type { Move } from '../Move.js';
import { waterwaysFrom } from '../terrain/waterways.js';
import { hasArrived, maySwimUp, press } from './flight.js';
import { moveBetween, passing, type Traversal } from './Traversal.js';

/** In widths: it has made a turn once it is this near, and eases the stick from this far. */
const TURNING = 1 / 3;
const EASING = 1 / 2;
/** It steers from where it will be in this many seconds, since water is slow to stop it. */
const LEAD = 0.06;

interface Swim extends Move {
  turns: Vector[];
  /** How far up or down it may push the stick. */
  effort: number;
  /** If so it must touch down: one that is still rising through a one-way would sink back. */
  endsOnBed: boolean;
}

export const swim: Traversal<Swim> = {
  *propose(from, terrain) {
    const { settings } = terrain;
    if (from.gait !== 'swim' && from.gait !== 'dive') return;
    for (const [to, turns] of yield* waterwaysFrom(from, terrain)) {
      const [start, end] = [from.safeAt(turns[0].x), to.safeAt(turns[turns.length - 1].x)];
      const move = passing(moveBetween('swim', from, start, to, end, settings), turns, settings);
      const efforts = terrain.piecesIn(move.course).some(({ ladder }) => ladder) ? [1, GENTLY] : [1];
      const moves = efforts.map((effort) => ({ ...move, turns, effort, endsOnBed: to.gait === 'dive' }));
      yield { to, site: 'under water', moves };
    }
  },

  drive(move, crossing, player, dt) {
    const { controller, centre, input } = player;
    const { turns, end, effort } = move;
    if (player.state === 'Ladder') return 'failed';
    const { notes } = crossing;
    notes.turn ??= 0;
    while (notes.turn < turns.length && distance(centre, turns[notes.turn]) < TURNING * controller.width)
      notes.turn++;
    const target = turns[notes.turn] ?? end;
    const isDown = !move.endsOnBed || controller.AcquiringGround();
    if (target === end && isDown && hasArrived(move, player, dt)) return 'done';

    if (target !== end) strokeToward(target, effort, player);
    else {
      steerTo(end.x, player, dt);
      lean(player, effort * Math.sign(centre.y - end.y || -1));
    }
    const stick = input.GetKey('inputV');
    const isSurfacing = !move.endsOnBed && notes.turn >= turns.length - 1 && stick.y > 0;
    if (isSurfacing && !maySwimUp(end, player, dt)) input.Set('inputV', { x: stick.x, y: 0 });
    const floor = controller.AcquiringGround() && controller.ground?.body;
    if (floor && surfaceOf(floor).oneWay && target.y > centre.y + TURNING * controller.width) {
      input.Set('inputV', { x: 0, y: -1 });
      press(input);
    } else input.Set('Jump', false);
    return 'going';
  },

  cost: ({ start, turns, end }) => GAITS.dive.slowness * lengthAlong([start, ...turns, end]),
};

function strokeToward({ x, y }: Vector, effort: number, { controller, centre, input }: SidePlayer): void {
  const { velocity, width } = controller;
  const [across, down] = [x - centre.x - velocity.x * LEAD, y - centre.y - velocity.y * LEAD];
  const length = Math.max(lengthOf(across, down), EASING * width);
  input.Set('inputV', { x: across / length, y: clamp(-down / length, -effort, effort) });
}
