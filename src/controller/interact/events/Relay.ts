import type Matter from 'matter-js';
import { none } from '../../../core/none.js';
import type { Undo } from '../../../core/undo.js';
import { hasGameListeners, Hooks, stopPropagation, type Listeners } from '../../../world/matter/Hooks.js';
import {
  characterIn,
  clonePair,
  copyPair,
  countAsActive,
  dropPairs,
  firePairs,
  isMattersOwn,
} from '../../../world/matter/pairs.js';
import type { PairEvent } from '../../../world/matter/pairs.js';
import type { World } from '../../../world/World.js';
import { characterOf } from '../../CharacterCollider.js';
import type { CharacterData } from '../../CharacterData.js';
import { Surroundings } from '../../collide/Surroundings.js';
import type { Outbox } from './reports.js';
import { noteRemoved } from './removedBodies.js';
import { impactOf, type Impact } from './firstHit.js';
import { Bond, forgetVisit, heededShape, visitTo, type Visit } from './visits.js';

/** Returns the visit that the game is to be told of, if any. */
type Judge = (data: CharacterData, part: Matter.Body, pair: Matter.Pair) => Visit | undefined;

/**
 * Stands between Matter's collision events and the game. Matter has a pair of its own whenever a dynamic body
 * overlaps a character; the game hears of it only where that is news.
 */
export class Relay {
  readonly listeners: Listeners = {
    collisionStart: ({ pairs }) => {
      this.isBeforeSolver = true;
      try {
        this.relay('collisionStart', pairs, this.start);
      } finally {
        this.isBeforeSolver = false;
      }
    },
    collisionActive: ({ pairs }) => this.relay('collisionActive', pairs, this.goOn),
    collisionEnd: ({ pairs }) => this.relay('collisionEnd', pairs, this.end),
  };

  /** Only to ask what a shape is to a character. */
  private readonly around: Surroundings;
  private impacts = new Map<CharacterData, Impact[]>();
  private impactsAtTime = NaN;
  private isBeforeSolver = false;

  constructor(
    private readonly world: World,
    private readonly outbox: Outbox,
  ) {
    this.around = new Surroundings(world);
  }

  /** What hit a character in Matter's latest step. It is handed out once. */
  takeImpacts(data: CharacterData): readonly Impact[] {
    if (this.impacts.size === 0) return none;
    this.forgetOldImpacts();
    const impacts = this.impacts.get(data) ?? none;
    this.impacts.delete(data);
    return impacts;
  }

  /** For a character that is destroyed. We may not be listening by the time that Matter would end its pairs. */
  forget(data: CharacterData): void {
    const { engine } = this.world;
    const { body } = data.collider;
    this.impacts.delete(data);
    dropPairs(engine, body, ['collisionActive', 'collisionEnd']);
    if (!this.isBeforeSolver) return dropPairs(engine, body, ['list']);
    // What has just hit it still bounces off.
    const once = new Hooks(engine, {
      afterUpdate() {
        dropPairs(engine, body, ['list']);
        once.takeOff();
      },
    });
    once.putOn();
  }

  /** Impacts wait here for a character that is stepped by hand. */
  save(): Undo {
    const { impactsAtTime } = this;
    const impacts = new Map(this.impacts);
    return () => {
      this.impacts = new Map(impacts);
      this.impactsAtTime = impactsAtTime;
    };
  }

  private relay(name: PairEvent, all: readonly Matter.Pair[], judge: Judge): void {
    const { world, outbox } = this;
    const { engine } = world;
    if (name === 'collisionActive' && !hasGameListeners(engine, name)) return;
    // An event that the game has triggered itself is none of our business.
    if (!isMattersOwn(engine, name, all) || !all.some(characterIn)) return;
    world.bodies.read();
    this.around.freeze();

    const visits: Visit[] = [];
    const pairs = all.flatMap((pair) => {
      const body = characterIn(pair);
      if (!body) return pair;
      const data = characterOf(world.bodies.colliderOf(body));
      const visit = data && judge(data, pair.bodyA === body ? pair.bodyB : pair.bodyA, pair);
      if (visit) visits.push(visit);
      return visit?.pair ?? [];
    });
    stopPropagation(engine, name);
    // Through the outbox, so that what a listener sets off is told after this.
    if (pairs.length > 0) outbox.post(() => firePairs(engine, name, visits, pairs));
    outbox.deliver();
  }

  private readonly start: Judge = (data, part, pair) => {
    const collider = this.world.bodies.colliderOf(part.parent);
    const shape = collider && heededShape(this.around, data, collider, part);
    if (!shape) return undefined;
    this.noteImpact(data, part.parent);
    if (visitTo(data, part)) return void countAsActive(this.world.engine, pair);
    const isSensor = shape.isSensor || data.collider.body.isSensor;
    // The game gets Matter's own, to change before it is solved, unless we have marked it for the solver to skip.
    const shown = pair.isSensor === isSensor ? pair : clonePair(this.world.engine, pair);
    const visit = { collider, part, pair: shown, isSensor, bond: Bond.None };
    data.visits.push(visit);
    return visit;
  };

  private readonly goOn: Judge = (data, part, pair) => {
    const visit = visitTo(data, part);
    if (!visit || !heededShape(this.around, data, visit.collider, part)) return undefined;
    copyPair(this.world.engine, visit.pair, pair);
    return visit;
  };

  private readonly end: Judge = (data, part) => {
    const visit = visitTo(data, part);
    // A character that is about to move may yet catch up, and ends the visit itself if it does not.
    if (visit?.bond !== Bond.None || (data.settings.autoStep && data.collider.present)) return undefined;
    forgetVisit(data, visit);
    noteRemoved(this.world, visit.collider);
    return visit;
  };

  private noteImpact(data: CharacterData, body: Matter.Body): void {
    const dt = this.world.engine.timing.lastDelta / 1000;
    this.forgetOldImpacts();
    if (dt > 0) this.impacts.set(data, [...(this.impacts.get(data) ?? none), impactOf(body, dt)]);
  }

  private forgetOldImpacts(): void {
    const { timestamp } = this.world.engine.timing;
    if (timestamp !== this.impactsAtTime) this.impacts.clear();
    this.impactsAtTime = timestamp;
  }
}
