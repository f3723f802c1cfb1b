// Down through a one-way.
import { clamp } from '../../../geometry/scalars.js';
import { isStanding } from '../gaits.js';
import { comeDown, hasArrived, press } from './flight.js';
import { passesThrough } from './gaps.js';
import { costOfFlight, moveBetween, type Traversal } from './Traversal.js';

/** Pixels below a one-way from which to look for the next ground. */
const JUST_BELOW = 0.1;
/** In widths. No agent stops exactly on its mark, so a pass that needs it to is of no use. */
const OFF_THE_MARK = 1 / 96;
/** In widths: where else to try, since something may be under a part of the one-way. */
const ASIDE = [0, -1 / 4, 1 / 4, -3 / 4, 3 / 4, -2, 2];

export const dropThrough: Traversal = {
  *propose(from, terrain) {
    const { settings, bounds } = terrain;
    const { width } = settings;
    const oneWays = from.gait === 'swim' || from.gait === 'dive' ? [] : from.oneWays();
    if (oneWays.length === 0) return;
    for (const to of terrain.spansIn({ ...from.box, maxY: bounds.maxY })) {
      for (const pass of to === from ? [] : passesThrough(from, to, width)) {
        const [left, right] = oneWays.find(([, right]) => pass <= right)!;
        const [least, most] = [Math.max(left, from.left, to.left), Math.min(right, from.right, to.right)];
        const moves = [...new Set(ASIDE.map((by) => clamp(pass + by * width, least, most)))]
          .filter((x) => terrain.spanBelow({ x, y: from.at(x).y + JUST_BELOW }) === to)
          .map((x) =>
            moveBetween('drop-through', from, from.at(x + OFF_THE_MARK * width), to, to.at(x), settings),
          );
        yield { to, site: `through ${pass}`, moves };
        yield 10 * ASIDE.length;
      }
      yield 10;
    }
  },

  drive(move, crossing, player, dt) {
    const { controller, input } = player;
    if (crossing.stage === 'run-up' || (crossing.stage === 'take-off' && isStanding(controller))) {
      crossing.stage = 'take-off';
      press(input);
      input.Set('inputV', { x: 0, y: -1 });
      return 'going';
    }
    crossing.stage = 'land';
    input.Set('Jump', false);
    if (hasArrived(move, player, dt)) return 'done';
    comeDown(move.end, player, dt);
    return 'going';
  },

  cost: costOfFlight,
};
