import type Matter from 'matter-js';
import type { Vec, Vector } from '../../geometry/Vector.js';
import type { Listeners } from '../../world/matter/Hooks.js';
import { noteImpacts } from '../../world/matter/pairs.js';
import type { World } from '../../world/World.js';
import type { CharacterData } from '../CharacterData.js';
import type { Mover } from '../Mover.js';
import { updateContacts } from './contacts.js';
import type { Outbox } from './events.js';
import { endVisit, updateSensors } from './sensors.js';

/** Tells the game, and Matter's listeners, what the characters of one engine meet and leave. */
export class Encounters {
  private readonly impacts = new Map<Matter.Body, Vector>();
  private impactsAtTime = NaN;

  /** What it needs to hear from the engine. */
  readonly listeners: Listeners = {
    collisionStart: ({ pairs }) => {
      this.forgetOldImpacts();
      noteImpacts(this.world.engine, pairs, this.impacts);
    },
  };

  constructor(
    private readonly world: World,
    private readonly outbox: Outbox,
  ) {}

  /** Before any character moves. */
  beginStep(): void {
    this.forgetOldImpacts();
  }

  /** After a character's move. `approach` is its velocity before anything stopped it. */
  update(mover: Mover, approach: Vec): void {
    updateContacts(mover, approach, this.impacts, this.outbox);
    updateSensors(mover, this.outbox);
  }

  /** In place of `update`, for a character at rest that skips its step. */
  rest(_data: CharacterData): void {}

  /** After every character has moved. */
  endStep(): void {}

  /** After a character has been put somewhere else. */
  teleported({ data }: Mover): void {
    data.touching.clear();
  }

  /** For a character that is being destroyed. */
  endAll(data: CharacterData): void {
    for (const visit of data.visits.toArray()) endVisit(this.world.engine, visit, this.outbox);
    data.touching.clear();
    data.visits.clear();
  }

  private forgetOldImpacts(): void {
    const { timestamp } = this.world.engine.timing;
    if (timestamp !== this.impactsAtTime && this.impacts.size > 0) this.impacts.clear();
    this.impactsAtTime = timestamp;
  }
}
