import { List } from '../../../geometry/List.js';
import type { Vec } from '../../../geometry/Vector.js';
import type { Listeners } from '../../../world/matter/Hooks.js';
import { firePairs, renewPair } from '../../../world/matter/pairs.js';
import type { World } from '../../../world/World.js';
import type { CharacterData } from '../../CharacterData.js';
import type { Mover } from '../../Mover.js';
import { endContacts, updateContacts } from './contacts.js';
import type { Outbox } from './reports.js';
import { Relay } from './Relay.js';
import { Bond, endVisit, reviewVisits, updateVisits, type Visit } from './visits.js';

/** Tells the game, and Matter's listeners, what the characters of one engine meet and leave. */
export class Encounters {
  /** What it needs to hear from the engine. */
  readonly listeners: Listeners;
  readonly relay: Relay;
  /** The visits for this step's `collisionActive`. */
  private readonly active = new List<Visit>();

  constructor(
    private readonly world: World,
    private readonly outbox: Outbox,
  ) {
    this.relay = new Relay(world, outbox);
    this.listeners = this.relay.listeners;
  }

  /** Before any character moves. */
  beginStep(): void {
    this.active.clear();
  }

  /** After a character's move. `approach` is its velocity before anything stopped it. */
  update(mover: Mover, approach: Vec): void {
    updateContacts(mover, approach, this.relay.takeImpacts(mover.data), this.outbox);
    updateVisits(mover, this.outbox, this.active);
  }

  /** In place of `update`, for a character at rest that skips its step. Nothing near it has moved. */
  rest(data: CharacterData): void {
    const { visits } = data;
    if (!data.settings.staticEvents) return;
    // Last first, as a step would list them.
    for (let i = visits.length - 1; i >= 0; i--) {
      const visit = visits.at(i);
      if (visit.bond === Bond.None) continue;
      renewPair(this.world.engine, visit.pair);
      this.active.push(visit);
    }
  }

  /** After every character has moved. */
  endStep(): void {
    if (this.active.length === 0) return;
    const visits = this.active.toArray();
    this.active.clear();
    this.outbox.post(() => firePairs(this.world.engine, 'collisionActive', visits));
  }

  /** After a character has been put somewhere else. */
  teleported(mover: Mover): void {
    endContacts(mover, this.outbox);
    reviewVisits(mover, this.outbox);
  }

  /** For a character whose body the game has taken out of the world. */
  absent(data: CharacterData): void {
    const visitor = { data, world: this.world };
    endContacts(visitor, this.outbox);
    for (const visit of data.visits.toArray()) endVisit(visitor, visit, this.outbox);
  }

  /** For a character that is being destroyed. Its listeners hear the end of what they have heard begin, and no more. */
  endAll(data: CharacterData): void {
    const { outbox } = this;
    const { onContact, onContactEnd, onTrigger, onTriggerExit } = data;
    this.absent(data);
    this.relay.forget(data);
    outbox.withdraw(onContact, onContactEnd);
    outbox.withdraw(onTrigger, onTriggerExit);
    // These two must outlast the character, until they have been told.
    data.onContactEnd = data.onTriggerExit = undefined;
    outbox.post(() => [onContactEnd, onTriggerExit].forEach((emitter) => emitter?.clear()));
  }
}
