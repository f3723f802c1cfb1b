import Matter from 'matter-js';
import {
  type CharacterStateMachine,
  FSMSystem,
  restoreWorld,
  saveWorld,
  type SuperCharacterController,
  type Vector,
  type WorldSnapshot,
} from 'matter-character';
import type { BehaviorTree } from 'matter-character/behavior';
import type { Marker } from './Course.js';
import type { Recovery } from './Recovery.js';

/** Anything that a simulation ticks, saves, or both: a machine, a tree, an agent, an input source. */
export interface Part {
  Update?(dt: number): void;
  Save?(): unknown;
  Restore?(snapshot: never): void;
  /** Plain data that a replay must reach. Unlike a snapshot, it means the same in every process. */
  ReadState?(): unknown;
}

/** A character, as the HUD, the debug view and the inspector see it. */
export interface Actor {
  name: string;
  controller: SuperCharacterController;
  /** Its outermost state machine. */
  fsm: FSMSystem<string, string>;
  /** The machine that moves it, if that is nested in `fsm`. */
  legs?: FSMSystem<string, string>;
  /** What decides its input, if no person does. */
  brain?: FSMSystem<string, string> | BehaviorTree<unknown>;
  /** How far from its position it is drawn, in a scene that shows several worlds. */
  offset?: Vector;
  /** What the switches and the tuning pane change, if this is the player. */
  tuning?: CharacterStateMachine['tuning'];
}

/** What the HUD shows and the game's flow reacts to. A scene leaves out what it does not have. */
export interface Status {
  outcome?: 'won' | 'lost';
  hearts?: number;
  maxHearts?: number;
  coins?: number;
  maxCoins?: number;
}

/** All of a scene that is not in Matter's world. */
export interface RulesSnapshot {
  time: number;
  parts: unknown[];
}

export interface SimulationSnapshot extends RulesSnapshot {
  /** The world, or its place among those that the scene keeps. */
  world: WorldSnapshot | number;
}

/** A scene's rules and bodies. It knows nothing of Pixi or the page, so it also runs in Node. */
export abstract class Simulation {
  readonly engine = Matter.Engine.create();
  readonly actors: Actor[] = [];
  /** The character that the HUD reports on and tunes. */
  abstract readonly player: Actor | undefined;
  /** In a scene where the player can fall. */
  readonly recovery?: Recovery;
  readonly checkpoints?: readonly Marker[];
  /** The player's size, as a multiple of the usual one. Settings in pixels grow with it. */
  readonly scale: number = 1;
  time = 0;
  /** Keeping them here leaves a number in the snapshot, which can be copied. A scene that is saved on every step has no such list. */
  protected readonly keptWorlds: WorldSnapshot[] | undefined = [];
  private readonly parts: Part[] = [];
  private readonly drives: (() => void)[] = [];
  readonly status = this.Remember<Status>({});

  /** The objects whose fields the settings change. */
  get tunables(): object[] {
    return this.player?.tuning ? [this.player.tuning] : [];
  }

  /** In a scene that is played by pointing. */
  SendTo?(point: Vector): void;

  Step(dt: number): void {
    this.time += dt;
    for (const part of this.parts) part.Update?.(dt);
    for (const drive of this.drives) drive();
    this.move(dt);
  }

  /** Ticks and saves `part` from now on, in the order added. */
  Add<P extends Part>(part: P): P {
    this.parts.push(part);
    return part;
  }

  AddActor<A extends Actor>(actor: A): A {
    this.Add(actor.fsm);
    this.actors.push(actor);
    return actor;
  }

  /** An NPC ticks and saves its own parts. */
  AddNpc<N extends Actor & Part>(npc: N): N {
    this.actors.push(this.Add(npc));
    return npc;
  }

  AddBody(body: Matter.Body): Matter.Body {
    Matter.Composite.add(this.engine.world, body);
    if (!body.isStatic) this.Add({ ReadState: () => motionOf(body) });
    return body;
  }

  /** Makes an object of plain data part of every snapshot. */
  Remember<D extends object>(data: D): D {
    this.Add({
      ReadState: () => data,
      Save: () => structuredClone(data),
      Restore(saved: D) {
        for (const key in data) if (!(key in saved)) delete data[key];
        Object.assign(data, structuredClone(saved));
      },
    });
    return data;
  }

  /** Moves a static body along a path. It may depend only on scene time and on what is saved. */
  Drive(body: Matter.Body, path: (time: number) => Vector & { angle?: number }): Matter.Body {
    const drive = (): void => {
      const { x, y, angle } = path(this.time);
      Matter.Body.setPosition(body, { x, y });
      if (angle !== undefined) Matter.Body.setAngle(body, angle);
    };
    drive();
    this.drives.push(drive);
    this.Add({ ReadState: () => [body.position, body.angle] });
    return this.AddBody(body);
  }

  /** All that can change in the scene, for a replay to check. */
  ReadState(): unknown {
    const parts = this.parts.map((part) =>
      part instanceof FSMSystem ? part.CurrentStateID : part.ReadState?.(),
    );
    // One flat list, which is quick to hash for a crowd.
    const motions: number[] = [];
    for (const { controller } of this.actors) {
      const { position, velocity, elevation } = controller;
      motions.push(position.x, position.y, velocity.x, velocity.y, elevation);
    }
    return [parts.filter((state) => state !== undefined), motions];
  }

  /** Everything but the player's input, which belongs to whoever made it. */
  Save(): SimulationSnapshot {
    const world = saveWorld(this.engine);
    return { ...this.SaveRules(), world: this.keptWorlds ? this.keptWorlds.push(world) - 1 : world };
  }

  Restore({ world, ...rules }: SimulationSnapshot): void {
    restoreWorld(this.engine, typeof world === 'number' ? this.keptWorlds![world] : world);
    this.RestoreRules(rules);
  }

  /** For the inspector, which saves the world by itself. */
  SaveRules(): RulesSnapshot {
    return { time: this.time, parts: this.parts.map((part) => part.Save?.()) };
  }

  RestoreRules({ time, parts }: RulesSnapshot): void {
    this.time = time;
    this.parts.forEach((part, index) => part.Restore?.(parts[index] as never));
  }

  protected move(dt: number): void {
    Matter.Engine.update(this.engine, dt * 1000);
  }
}

export function motionOf(body: Matter.Body): object {
  return {
    position: { ...body.position },
    angle: body.angle,
    velocity: Matter.Body.getVelocity(body),
    spin: Matter.Body.getAngularVelocity(body),
  };
}
