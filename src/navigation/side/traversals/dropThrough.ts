// Down through a one-way.
import { isStanding } from '../gaits.js';
import { comeDown, hasArrived, press } from './flight.js';
import { passesThrough } from './gaps.js';
import { costOfFlight, moveBetween, type Traversal } from './Traversal.js';

/** Pixels below a one-way from which to look for the next ground. */
const JUST_BELOW = 0.1;
/** In widths. No agent stops exactly on its mark, so a pass that needs it to is of no use. */
const OFF_THE_MARK = 1 / 96;

export const dropThrough: Traversal = {
  *propose(from, terrain) {
    const { settings, bounds } = terrain;
    if (from.gait === 'swim' || from.gait === 'dive' || from.oneWays().length === 0) return;
    for (const to of terrain.spansIn({ ...from.box, maxY: bounds.maxY })) {
      for (const x of to === from ? [] : passesThrough(from, to, settings.width)) {
        const start = from.at(x + OFF_THE_MARK * settings.width);
        if (terrain.spanBelow({ x, y: from.at(x).y + JUST_BELOW }) !== to) continue;
        const move = moveBetween('drop-through', from, start, to, to.at(x), settings);
        yield { to, site: `through ${x}`, moves: [move] };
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
