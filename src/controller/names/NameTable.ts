import type { Collider } from '../../world/Collider.js';
import { compareNames, Need, type BodyName } from './BodyName.js';
import type { Namer } from './Namer.js';

/** The bodies that one snapshot names. The rest of it gives each by its index here. */
export class NameTable {
  names: BodyName[] = [];
  private colliders: Collider[] = [];

  constructor(private readonly namer: Namer) {}

  /** Adds the body if it is new. */
  indexOf(collider: Collider, need = Need.Required): number {
    for (let i = 0; i < this.colliders.length; i++) if (this.colliders[i] === collider) return i;
    return this.add(collider, this.namer.nameOf(collider, need));
  }

  /** Adds those that are new in the order of their names, since the order given differs between engines. */
  addAll(colliders: readonly Collider[], need: Need): void {
    const named = colliders
      .filter((collider) => !this.colliders.includes(collider))
      .map((collider) => ({ collider, name: this.namer.nameOf(collider, need) }));
    for (const { collider, name } of named.sort((a, b) => compareNames(a.name, b.name)))
      this.add(collider, name);
  }

  private add(collider: Collider, name: BodyName): number {
    if (this.names.length > 0) {
      this.names.push(name);
      return this.colliders.push(collider) - 1;
    }
    // Most tables have one name, and a first `push` would reserve 17 places.
    this.names = [name];
    this.colliders = [collider];
    return 0;
  }
}
