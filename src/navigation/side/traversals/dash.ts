// A dash: level from the ground, which needs no headroom, or after a jump, or before one. Air jumps and a ledge grab
// take it further.
import type { Abilities } from '../rehearsal/abilities.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';
import type { Flight } from './gaps.js';
import { leadOfDash, upTo, type Combo } from './leaps/arcs.js';
import { leapsFrom, leavesAnEdge } from './leaps/fromGround.js';
import { costOfLeap, driveLeap, type Leap } from './leaps/Leap.js';
import type { Traversal } from './Traversal.js';

export const dash: Traversal<Leap> = {
  propose(from, terrain) {
    const fit = (flight: Flight, { launch }: Combo, to: Span): Flight | undefined => {
      if (launch === 'dash-jump') return pastTheEdge(flight, from, terrain);
      return launch === 'dash' ? withRoomToStop(flight, from, to, terrain) : flight;
    };
    return leapsFrom(from, { kind: 'dash', combos: combosOf(terrain.abilities), fit }, terrain);
  },

  drive: driveLeap,
  cost: costOfLeap,
};

/** Those that need fewer of the other moves come first. */
function combosOf({ dash, doubleJump, moves }: Abilities): Combo[] {
  if (!dash) return [];
  const jumps = doubleJump?.uses ?? 0;
  const dashesAlone = upTo(dash.uses).map((airDashes) => ({ airJumps: 0, airDashes }));
  const withJumps = upTo(jumps && Math.max(jumps, dash.uses)).map((count) => ({
    airJumps: Math.min(count, jumps),
    airDashes: Math.min(count, dash.uses),
  }));
  const endings = moves.includes('LedgeGrab') ? [false, true] : [false];
  const dashes = endings.flatMap((grabs) =>
    [{ airJumps: 0, airDashes: 0 }, ...dashesAlone, ...withJumps].flatMap((counts): Combo[] => [
      { launch: 'dash', ...counts, grabs },
      ...(counts.airDashes > 0 ? [{ launch: 'jump' as const, ...counts, grabs }] : []),
    ]),
  );
  const dashJumps = endings.flatMap((grabs) =>
    [...new Set([0, jumps])].map((airJumps): Combo => ({
      launch: 'dash-jump',
      airJumps,
      airDashes: 0,
      grabs,
    })),
  );
  return [...dashes, ...dashJumps];
}

/** A dash keeps level, so a jump out of one can begin well past the edge. */
function pastTheEdge(flight: Flight, from: Span, terrain: Terrain): Flight | undefined {
  const { takeOff, end, lip = end } = flight;
  const way = Math.sign(end.x - takeOff.x);
  const tip = from.tip(way);
  const toGo = (lip.x - tip.x) * way - terrain.settings.width;
  if (!leavesAnEdge({ takeOff, end }, from, terrain) || toGo <= 0) return undefined;
  return { takeOff: { x: tip.x + way * Math.min(toGo, leadOfDash(terrain)), y: takeOff.y }, end };
}

/** A dash cannot be cut short. Over a narrow gap it ends further on, or else begins further back. */
function withRoomToStop(flight: Flight, from: Span, to: Span, { abilities, settings }: Terrain): Flight {
  const { length, exitSpeed } = abilities.dash!;
  const way = Math.sign(flight.end.x - flight.takeOff.x);
  const toRest = length + (exitSpeed * exitSpeed) / (2 * settings.tuning.walkAcceleration);
  if (flight.via || toRest <= Math.abs(flight.end.x - flight.takeOff.x)) return flight;
  const end = to.safeAt(flight.takeOff.x + way * toRest, settings.width / 2);
  return { takeOff: from.safeAt(end.x - way * toRest), end };
}
