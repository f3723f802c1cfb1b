import { Extent, type Box } from '../geometry/Box.js';
import { List } from '../geometry/List.js';
import type { Collider } from './Collider.js';
import { Grid } from './Grid.js';
import type { Shape } from './Shape.js';

/** Files a character only once somebody asks, since a crowd that passes through itself never does. */
export class CharacterGrid extends Grid {
  private readonly unfiled = new List<Collider>();
  private readonly extent = new Extent();

  noteMove(collider: Collider): void {
    if (!collider.unfiled) this.unfiled.push(collider);
    collider.unfiled = true;
  }

  override query(box: Box, found: List<Shape>): void {
    this.catchUp();
    super.query(box, found);
  }

  catchUp(): void {
    const { unfiled } = this;
    for (let i = 0; i < unfiled.length; i++) {
      const collider = unfiled.at(i);
      collider.unfiled = false;
      collider.shapes[0].place(this.extent);
      if (collider.present) this.update(collider.shapes[0]);
    }
    unfiled.clear();
  }
}
