import { blankNumbers } from '../../core/blankNumbers.js';
import { none } from '../../core/none.js';
import type { Undo } from '../../core/undo.js';
import type { RoundedBox } from '../../geometry/RoundedBox.js';
import type { Collider } from '../../world/Collider.js';
import { SavedPair } from '../../world/matter/rewind/SavedPair.js';
import type { World } from '../../world/World.js';
import type { CharacterData } from '../CharacterData.js';
import type { Riding } from '../interact/carry/attachment.js';
import type { Visit } from '../interact/events/visits.js';
import type { Ties } from '../interact/forces/Ties.js';

/** A character within a snapshot of its world. Unlike `Save()`, it keeps the very bodies that it knows. */
export class SavedCharacter {
  private readonly values: number[];
  private readonly box: RoundedBox;
  private readonly undoCollider: Undo;
  private readonly groundCollider: Collider | undefined;
  private readonly riding: Riding | undefined;
  private readonly ties: Ties | undefined;
  private readonly touching: readonly Collider[];
  private readonly visits: readonly Undo[];
  private readonly placedAt: number;
  private readonly wasPlacedInThisLevel: boolean;
  private readonly forces: CharacterData['forces'];
  private readonly pushedAt: number;

  constructor(
    private readonly world: World,
    readonly data: CharacterData,
  ) {
    const { values } = data;
    this.values = blankNumbers(values.length);
    for (let i = 0; i < values.length; i++) this.values[i] = values[i];
    this.box = data.box;
    this.undoCollider = data.collider.save();
    this.groundCollider = data.groundCollider;
    this.riding = data.riding?.copy();
    this.ties = data.ties?.copy();
    this.touching = data.touching.toArray();
    this.visits = data.visits.length > 0 ? data.visits.map((visit) => saveVisit(data, visit)) : none;
    this.placedAt = data.placedAt;
    this.wasPlacedInThisLevel = data.placedInLevel === world.levelRevision;
    this.forces = data.forces && new Map(data.forces);
    this.pushedAt = data.pushedAt;
  }

  restore(): void {
    const { data, world } = this;
    const { values } = data;
    if (!data.settings.autoStep) data.noteRewind(data.time);
    for (let i = 0; i < values.length; i++) values[i] = this.values[i];
    data.box = this.box;
    this.undoCollider();
    data.groundCollider = this.groundCollider;
    data.riding = this.riding?.copy();
    data.ties = this.ties?.copy();
    data.touching.clear();
    for (const collider of this.touching) data.touching.push(collider);
    data.visits.clear();
    for (const undo of this.visits) undo();
    data.placedAt = this.placedAt;
    data.placedInLevel = this.wasPlacedInThisLevel ? world.levelRevision : -1;
    data.forces?.clear();
    this.forces?.forEach((force, body) => data.forces!.set(body, force));
    data.pushedAt = this.pushedAt;
    data.sleep = undefined;
  }
}

function saveVisit({ visits }: CharacterData, visit: Visit): Undo {
  const { bond } = visit;
  const pair = new SavedPair(visit.pair);
  return () => {
    visit.bond = bond;
    pair.restore();
    visits.push(visit);
  };
}
