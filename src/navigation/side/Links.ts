import { fingerprintOf } from '../../world/outlines.js';
import type { Build } from '../Build.js';
import { BoxIndex } from '../shapes/BoxIndex.js';
import { boxAround, overlap, widened, type Box } from '../shapes/plane.js';
import type { Link, Move } from './Move.js';
import { courseOf, rehearse } from './rehearse.js';
import type { Solid } from './Solid.js';

interface Trial {
  key: string;
  /** Only what is in here can have affected the result. */
  box: Box;
  link: Link | undefined;
}

/** Rehearses moves, and remembers each result until the level changes near it. */
export class Links {
  /** How many rehearsals it has held. */
  rehearsals = 0;
  private readonly trials = new Map<string, Trial>();
  private readonly places: BoxIndex<Trial>;

  constructor(
    private readonly solids: BoxIndex<Solid>,
    private readonly build: Build,
  ) {
    this.places = new BoxIndex(build.height * 8);
  }

  /** The first of some moves that the character can make. */
  firstOf(moves: readonly Move[]): Link | undefined {
    for (const move of moves) {
      const key = JSON.stringify(move);
      let trial = this.trials.get(key);
      if (!trial) {
        trial = { key, box: this.surroundingsOf(move), link: this.attempt(move) };
        this.trials.set(key, trial);
        this.places.add(trial);
      }
      if (trial.link) return trial.link;
    }
    return undefined;
  }

  /** Rehearses a move that is not worth remembering. */
  attempt(move: Move): Link | undefined {
    this.rehearsals++;
    const outlines = this.solids.in(this.surroundingsOf(move)).map(({ outline }) => outline);
    const result = rehearse(move, outlines, this.build);
    return result && { ...move, ...result, passes: this.fingerprintAlong(result.arc) };
  }

  /** Whether nothing that a link passes has moved, come or gone since it was rehearsed. */
  isUnchanged(link: Link): boolean {
    return this.fingerprintAlong(link.arc) === link.passes;
  }

  forget(box: Box): void {
    for (const trial of this.places.in(box)) {
      this.places.delete(trial);
      this.trials.delete(trial.key);
    }
  }

  private surroundingsOf(move: Move): Box {
    return widened(courseOf(move, this.build), this.build.height);
  }

  private fingerprintAlong(arc: Link['arc']): number {
    const margin = this.build.width / 4;
    const legs = arc.slice(1).map((point, i) => boxAround([arc[i], point], margin));
    const passed = this.solids
      .in(boxAround(arc, margin))
      .filter(({ box }) => legs.some((leg) => overlap(leg, box)));
    return fingerprintOf(passed.map(({ outline }) => outline));
  }
}
