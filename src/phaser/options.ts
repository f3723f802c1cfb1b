import type Phaser from 'phaser';
import type { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import type { CharacterTuning } from '../character/tuning.js';
import type { ControllerOptions } from '../controller/options.js';
import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import type { Vector } from '../geometry/Vector.js';
import type { InputControllerOptions } from '../input/InputControllerOptions.js';
import type { InputSource } from '../input/InputSource.js';
import type { Animations } from './animations.js';

/** What a character is drawn as: a sprite, an image, a shape, a container or any other object with a position. */
export type CharacterSprite = Phaser.GameObjects.GameObject &
  Pick<Phaser.GameObjects.Components.Transform, 'x' | 'y' | 'scaleX' | 'scaleY' | 'rotation'>;

/** The bindings and pads of a character that is played through the scene's keyboard. */
export type SceneInputOptions<A extends string = never> = Omit<InputControllerOptions<A>, 'target'>;

/**
 * The controller's options, and the plugin's. `position`, `width` and `height` default to the sprite's, and
 * `staticEvents` to true.
 */
export interface CharacterOptions extends Partial<ControllerOptions> {
  /** As for a `CharacterStateMachine`. */
  tuning?: Partial<CharacterTuning>;
  /** A Phaser animation for each state. */
  animations?: Animations;
  /** The way that the art looks, so that it is flipped to look ahead. `false` never flips it. Default `'right'`. */
  faces?: 'right' | 'left' | false;
  /** Moves the sprite from where it would be drawn, for art with a margin. It flips and turns with the sprite. */
  offset?: Readonly<Vector>;
}

export type InputOption =
  SceneInputOptions<string> | InputSource | ((controller: SuperCharacterController) => InputSource);

export type AddOptions = CharacterOptions & { input?: InputOption };

/** What `this.characters.add` returns. */
export interface Character<S = never, T = never, Sprite = CharacterSprite, Input = InputSource> {
  readonly controller: SuperCharacterController;
  readonly fsm: CharacterStateMachine<S, T>;
  /** What plays it. */
  readonly input: Input;
  /** The object that was given. It now has `setOnCollide` and the like, whatever it was. */
  readonly sprite: Sprite & CharacterSprite & Phaser.Physics.Matter.Components.Collision;
}
