import type Phaser from 'phaser';
import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { fail } from '../core/errors.js';
import type { InputController } from '../input/InputController.js';
import type { InputSource } from '../input/InputSource.js';
import type {
  AddOptions,
  Character,
  CharacterOptions,
  CharacterSprite,
  SceneInputOptions,
} from './options.js';
import { SceneCharacters } from './SceneCharacters.js';

/**
 * A Phaser scene plugin that makes characters of sprites. Install it in the game's config:
 * `plugins: { scene: [{ key: 'characters', plugin: CharacterPlugin, mapping: 'characters' }] }`.
 */
export class CharacterPlugin {
  /** Undefined while the scene is stopped. */
  private running: SceneCharacters | undefined = undefined;

  /** Phaser calls this, once for each scene. */
  constructor(
    private readonly scene: Phaser.Scene,
    _manager?: Phaser.Plugins.PluginManager,
    key = '',
  ) {
    if (!scene?.sys) {
      fail('create a CharacterPlugin', 'it is a scene plugin', 'List it under plugins.scene in the config.');
    }
    // `load.scenePlugin` makes another each time that the scene restarts.
    const previous: unknown = Reflect.get(scene.sys, key);
    if (previous instanceof CharacterPlugin) previous.destroy();
    this.listen('on');
  }

  /** Makes a character of a sprite, played by any input source, or by one that a function makes for its controller. */
  add<
    S = never,
    T = never,
    Sprite extends Phaser.GameObjects.GameObject = CharacterSprite,
    Input extends InputSource = InputSource,
  >(
    sprite: Sprite,
    options: CharacterOptions & { input: Input | ((controller: SuperCharacterController) => Input) },
  ): Character<S, T, Sprite, Input>;
  /**
   * Makes a character of a sprite, played by the scene's keyboard and the pads. It is ticked, drawn and cleaned up
   * with the scene and the sprite. `S` and `T` add a game's own ids to its machine.
   */
  add<
    S = never,
    T = never,
    Sprite extends Phaser.GameObjects.GameObject = CharacterSprite,
    A extends string = string,
  >(
    sprite: Sprite,
    options?: CharacterOptions & { input?: SceneInputOptions<A> },
  ): Character<S, T, Sprite, InputController<A>>;
  add(
    sprite: Phaser.GameObjects.GameObject,
    options: CharacterOptions & { input?: unknown } = {},
  ): Character<unknown, unknown> {
    const doing = 'add a character';
    if (!this.running) {
      fail(
        doing,
        this.scene.matter ? 'this scene is not running' : 'this scene has no Matter world',
        "Add it in create or later, with physics: { default: 'matter' } in the config.",
      );
    }
    const { controller, fsm } = this.running.add(doing, sprite, options as AddOptions);
    return {
      controller,
      fsm,
      get input() {
        return fsm.input;
      },
      sprite: sprite as Character['sprite'],
    };
  }

  /** Phaser calls this, where the plugin joins a scene that has started. */
  boot(): void {
    if (this.scene.matter?.world) this.running ??= new SceneCharacters(this.scene);
  }

  /** Destroys its characters, and leaves the scene for good. Phaser calls this when the scene is removed. */
  destroy(): void {
    this.listen('off');
    this.shutDown();
  }

  private shutDown(): void {
    const { running } = this;
    this.running = undefined;
    running?.destroy();
  }

  /** Not for `start`, on which Matter has yet to make its new world. */
  private listen(method: 'on' | 'off'): void {
    const { events } = this.scene.sys;
    events[method]('ready', this.boot, this);
    events[method]('shutdown', this.shutDown, this);
    events[method]('destroy', this.destroy, this);
  }
}
