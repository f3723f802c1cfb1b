import type Matter from 'matter-js';
import type { SuperCharacterController } from '../../../controller/SuperCharacterController.js';
import { hashOf, hashOfText } from '../../../core/hash.js';
import { none } from '../../../core/none.js';
import type { List } from '../../../geometry/List.js';
import type { Vector } from '../../../geometry/Vector.js';
import { compareColliders, type Collider } from '../../../world/Collider.js';
import { worldOf } from '../../../world/World.js';
import type { BakeSettings } from '../../BakeSettings.js';
import type { Journey } from '../../Journey.js';
import { isStanding, type Platforms } from '../gaits.js';
import { activityOf, forecast, isRestless, newSighting, observe, type Sighting } from './Sighting.js';

interface Owner {
  readonly controller: SuperCharacterController;
  readonly journey: Journey;
}

/** Keeps an agent's sightings of the solid bodies that move. It has no state of its own: that is in the journey. */
export class Lookout implements Platforms {
  constructor(
    private readonly owner: Owner,
    private readonly settings: BakeSettings,
  ) {}

  /** In the order of their tags. */
  get sightings(): Sighting[] {
    return this.owner.journey.sightings;
  }

  get time(): number {
    return this.owner.controller.time;
  }

  get restless(): readonly Matter.Body[] {
    if (this.sightings.length === 0) return none;
    const restless = this.sightings.filter((sighting) => isRestless(sighting, this.time));
    return restless.flatMap((sighting) => this.colliderOf(sighting)?.body ?? []);
  }

  /** Changes whenever a platform comes to mean something else for a route. */
  get outlook(): number {
    const { sightings, time } = this;
    return sightings.reduce((hash, sighting) => {
      const facts = [sighting.tag, sighting.timetable?.lap.id ?? Number(isRestless(sighting, time))];
      return hashOfText(activityOf(sighting, time), hashOf(facts, hash));
    }, 0);
  }

  get underfoot(): number | null {
    const { controller } = this.owner;
    const body = isStanding(controller) && controller.ground?.body;
    const serial = body && worldOf(controller.engine).bodies.colliderOf(body)?.serial;
    return this.sightings.find((sighting) => sighting.serial === serial)?.tag ?? null;
  }

  find(tag: number | null): Sighting | undefined {
    return this.sightings.find((sighting) => sighting.tag === tag);
  }

  positionOf(tag: number): Vector {
    return this.find(tag)!.position;
  }

  forecast(tag: number, seconds: number): Vector {
    return forecast(this.find(tag)!, this.time, seconds);
  }

  colliderOf({ serial }: Sighting): Collider | undefined {
    const { bodies } = worldOf(this.settings.engine);
    bodies.read();
    return bodies.find(serial);
  }

  /** The controller calls this on each of its steps. */
  readonly watch = (moved: List<Collider>, dt: number): void => {
    if (moved.length + this.sightings.length === 0) return;
    const { time } = this;
    const { bodies } = worldOf(this.settings.engine);
    const movers = new Set(moved.toArray().filter((collider) => this.isPlatform(collider)));
    const kept = this.sightings.filter((sighting) => {
      const collider = bodies.find(sighting.serial);
      if (!collider || !this.isPlatform(collider)) return false;
      observe(sighting, movers.delete(collider) ? collider : undefined, time, dt);
      return activityOf(sighting, time) !== 'forgotten';
    });
    const { journey } = this.owner;
    for (const collider of [...movers].sort(compareColliders))
      kept.push(newSighting(collider, journey.nextTag++, time));
    journey.sightings = kept;
  };

  /** Sensors and hazards bear nobody, and are baked wherever they are. */
  private isPlatform({ body, surface, pose }: Collider): boolean {
    const isSolid = !body.isSensor && surface.cost !== Infinity;
    return isSolid && Number.isFinite(pose.x + pose.y + pose.cos) && this.settings.accepts(body);
  }
}
