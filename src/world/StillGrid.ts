import { Bounds } from '../geometry/Bounds.js';
import { List } from '../geometry/List.js';
import { Grid } from './Grid.js';
import type { Shape } from './Shape.js';

/** A copy that is more changes behind than this is made afresh, wherever they were. */
const REMEMBERED_CHANGES = 32;

/** A copy of the still shapes within some bounds, so that most steps skip the broad phase. */
export class Region extends Bounds {
  readonly shapes = new List<Shape>();
  /** The grid's revision when this was last known to be right. */
  revision = 0;
}

/** The shapes that have never moved. It remembers where it changed, so that a change costs only those near it. */
export class StillGrid extends Grid {
  /** Rises with each change. */
  revision = 0;
  private readonly changes: Bounds[] = [];

  override update(shape: Shape): void {
    super.update(shape);
    this.noteChange(shape);
  }

  override remove(shape: Shape): void {
    if (shape.level >= 0) this.noteChange(shape);
    super.remove(shape);
  }

  /** Copies the shapes within the region's bounds. */
  fill(region: Region): void {
    region.revision = this.revision;
    region.shapes.clear();
    this.query(region, region.shapes);
  }

  /** Brings a region's revision up to date, and returns true, if nothing has changed in it. */
  renew(region: Region): boolean {
    if (this.revision - region.revision > REMEMBERED_CHANGES) return false;
    for (; region.revision < this.revision; region.revision++) {
      if (this.changes[region.revision % REMEMBERED_CHANGES].overlaps(region)) return false;
    }
    return true;
  }

  private noteChange(where: Bounds): void {
    (this.changes[this.revision++ % REMEMBERED_CHANGES] ??= new Bounds()).surround(where, 0);
  }
}
