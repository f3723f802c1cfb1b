import type Matter from 'matter-js';
import type Phaser from 'phaser';
import { fail, forEachDespiteErrors } from '../core/errors.js';
import { clamp } from '../geometry/scalars.js';
import { clearLivePresses } from '../replay/clearLivePresses.js';
import { matterOf } from '../world/matter/copies.js';
import { SpriteCharacter } from './SpriteCharacter.js';
import { checkSprite, ownBodyOf } from './spriteBody.js';
import type { AddOptions, CharacterSprite } from './options.js';
import { refuseOtherCopies, useMatterOf } from './phaserMatter.js';

/** Phaser steps once it is one and a half steps behind, so it is always at least this far behind. */
const RUNNER_LAG = 0.5;

type Subscription = [emitter: Phaser.Events.EventEmitter, name: string, listener: (event: never) => void];

/** The characters of one run of a scene. Each restart makes a new world, and so a new one of these. */
export class SceneCharacters {
  private readonly world: Phaser.Physics.Matter.World;
  private readonly engine: Matter.Engine;
  private readonly characters = new Map<CharacterSprite, SpriteCharacter>();
  /** By their bodies, which a snapshot of the world may still hold. */
  private readonly ended = new WeakMap<Matter.Body, SpriteCharacter>();
  /** Matter makes a new list whenever a body comes or goes. */
  private searched: Matter.Body[] | undefined = undefined;
  private readonly subscriptions: Subscription[];

  constructor(private readonly scene: Phaser.Scene) {
    const { events } = scene.sys;
    const world = (this.world = scene.matter.world);
    this.engine = world.engine as Matter.Engine;
    useMatterOf(scene.matter);
    this.subscriptions = [
      [world, 'beforeadd', refuseOtherCopies],
      [world, 'beforeupdate', this.findRestored],
      [world, 'beforeupdate', () => this.forEach((character) => character.beforeStep(this.dt))],
      [world, 'afterupdate', () => this.forEach((character) => character.afterStep(this.dt))],
      // Before the scene's `update`, which may read where sprites are, and after it, since it may step or teleport.
      [events, 'update', this.draw],
      [events, 'postupdate', this.draw],
      [events, 'resume', this.clearPresses],
      [events, 'wake', this.clearPresses],
      [scene.sys.game.events, 'resume', this.clearPresses],
      [world, 'resume', this.clearPresses],
    ];
    for (const [emitter, name, listener] of this.subscriptions) emitter.on(name, listener, this);
  }

  add(doing: string, sprite: Phaser.GameObjects.GameObject, options: AddOptions): SpriteCharacter {
    checkSprite(doing, this.scene, sprite);
    const old = this.characters.get(sprite);
    if (old && !old.controller.destroyed) {
      fail(doing, 'that sprite is a character already', "Call its controller's Destroy first.");
    }
    old?.destroy();
    const character: SpriteCharacter = new SpriteCharacter(doing, sprite, options, () => {
      if (this.characters.get(sprite) === character) this.characters.delete(sprite);
      this.ended.set(character.controller.body, character);
      this.searched = undefined;
    });
    this.characters.set(sprite, character);
    return character;
  }

  /** For the scene's shutdown. */
  destroy(): void {
    for (const [emitter, name, listener] of this.subscriptions) emitter.off(name, listener, this);
    // Phaser is about to do the same: no Matter sprite hears its collisions end with the scene.
    matterOf(this.engine).Events.off(this.engine, 'collisionEnd');
    this.forEach((character) => character.destroy());
  }

  private get dt(): number {
    return this.engine.timing.lastDelta / 1000;
  }

  private draw(): void {
    this.findRestored();
    const { autoUpdate, runner } = this.world;
    const { timeBuffer, delta } = runner as unknown as { timeBuffer: number; delta: number };
    // A game that steps the world by hand is drawn as it stands.
    const progress = autoUpdate ? clamp(timeBuffer / delta - RUNNER_LAG, 0, 1) : 1;
    this.forEach((character) => character.draw(progress));
  }

  /** A character that a restore has brought back takes its sprite again. With no sprite to take, it ends again. */
  private findRestored(): void {
    const bodies = matterOf(this.engine).Composite.allBodies(this.engine.world);
    if (bodies === this.searched) return;
    this.searched = bodies;
    for (const character of bodies.flatMap((body) => this.ended.get(body) ?? [])) {
      const { sprite, controller } = character;
      const successor = this.characters.get(sprite);
      if (!sprite.scene || ownBodyOf(sprite) || successor?.controller.destroyed === false) {
        character.destroy();
        continue;
      }
      successor?.destroy();
      this.ended.delete(controller.body);
      this.characters.set(sprite, character);
      character.revive();
    }
  }

  /** What was pressed during a pause must not fire when the game goes on. */
  private clearPresses(): void {
    this.forEach((character) => clearLivePresses(character.fsm.input));
  }

  private forEach(action: (character: SpriteCharacter) => void): void {
    forEachDespiteErrors(this.characters.values(), action);
  }
}
