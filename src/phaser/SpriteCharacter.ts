import { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import { CharacterSettings, CONTROLLER_OPTIONS, type ControllerOptions } from '../controller/options.js';
import { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { checkKeys, isObject } from '../core/checks.js';
import { fail } from '../core/errors.js';
import { cos } from '../geometry/trig.js';
import { vector } from '../geometry/Vector.js';
import { checkSource } from '../input/actions.js';
import type { InputController } from '../input/InputController.js';
import type { InputSource } from '../input/InputSource.js';
import { animate } from './animations.js';
import { Interpolator } from './Interpolator.js';
import type { AddOptions, CharacterSprite, InputOption, SceneInputOptions } from './options.js';
import { sceneInput } from './sceneInput.js';
import { SpriteAnchor } from './SpriteAnchor.js';
import { ownBodyOf, replaceBody, type PhaserBody } from './spriteBody.js';

const PLUGIN_OPTIONS = ['input', 'tuning', 'animations', 'faces', 'offset'];

/** From above, a character that heads this nearly up or down the screen keeps its flip. */
const MIN_SIDEWAYS = 0.1;

/**
 * One character of a scene: its controller and machine, and the sprite that shows them. It lasts as long as the
 * sprite, and does nothing while its controller is destroyed.
 */
export class SpriteCharacter {
  readonly controller: SuperCharacterController;
  readonly fsm: CharacterStateMachine;
  private readonly anchor: SpriteAnchor;
  private readonly interpolator: Interpolator;
  private readonly animate: ((state: string) => void) | undefined;
  private readonly autoStep: boolean;
  /** The input, if it was made here. One that the game gave is the game's to destroy. */
  private ownInput: InputController<string> | undefined = undefined;
  private bindings: SceneInputOptions<string> | undefined = undefined;

  constructor(
    doing: string,
    readonly sprite: CharacterSprite,
    options: AddOptions,
    private readonly onDestroy: () => void,
  ) {
    checkKeys(doing, 'options', options, [...CONTROLLER_OPTIONS, ...PLUGIN_OPTIONS]);
    const { input = {}, tuning, animations, faces: _, offset: __, ...given } = options;
    this.anchor = new SpriteAnchor(doing, sprite, options);
    this.animate = animations === undefined ? undefined : animate(doing, sprite, animations);
    this.autoStep = given.autoStep ?? true;

    const controllerOptions = this.completeOptions(doing, given);
    const { world } = sprite.scene.matter;
    const ownBody = ownBodyOf(sprite);
    let controller: SuperCharacterController | undefined;
    // First, or the new character would be pushed out of it.
    if (ownBody) world.remove(ownBody, true);
    try {
      this.controller = controller = new SuperCharacterController(world.engine, controllerOptions);
      if (this.anchor.facesLeft) controller.heading = Math.PI;
      this.fsm = new CharacterStateMachine(controller, this.resolveInput(doing, input), tuning);
    } catch (error) {
      this.ownInput?.Destroy();
      controller?.Destroy();
      if (ownBody) world.add(ownBody);
      throw error;
    }

    this.takeSprite();
    this.interpolator = new Interpolator(controller);
    this.place(1);
  }

  beforeStep(dt: number): void {
    if (!this.followSprite()) return;
    this.interpolator.snapIfMoved();
    if (this.autoStep) this.fsm.Update(dt);
  }

  /** The sprite is placed at once, since a game may take several steps and read it before the next frame. */
  afterStep(dt: number): void {
    if (this.autoStep && dt > 0 && !this.controller.destroyed) this.interpolator.advance(dt);
    this.draw(1);
  }

  /** `progress` is how far along the latest step to draw it. */
  draw(progress: number): void {
    if (!this.followSprite()) return;
    this.place(progress);
    this.animate?.(this.fsm.CurrentStateID);
  }

  /** Leaves the sprite where it is. Calling it again does nothing. */
  readonly destroy = (): void => {
    const { sprite, controller } = this;
    this.onDestroy();
    sprite.off('destroy', this.destroy);
    this.ownInput?.Destroy();
    try {
      controller.Destroy();
    } finally {
      Object.assign(controller.body, { gameObject: null });
    }
  };

  /** Undoes `destroy`, once a restore of the world has brought the controller back. */
  revive(): void {
    if (this.bindings) Object.assign(this.fsm, { input: this.listenToScene(this.bindings) });
    this.takeSprite();
    this.anchor.takeMovedAxes();
  }

  private takeSprite(): void {
    replaceBody(this.sprite, this.controller.body as PhaserBody, this.destroy);
    this.sprite.once('destroy', this.destroy);
  }

  private listenToScene(bindings: SceneInputOptions<string>): InputSource {
    this.bindings = bindings;
    return (this.ownInput = sceneInput(this.sprite.scene, bindings));
  }

  private completeOptions(doing: string, given: Partial<ControllerOptions>): ControllerOptions {
    const { size, position } = this.anchor;
    const {
      width = size?.width,
      height = size?.height,
      staticEvents = true,
      collisionFilter = ownBodyOf(this.sprite)?.collisionFilter,
    } = given;
    const options = { ...given, width, height, staticEvents, collisionFilter, position };
    const settings = new CharacterSettings(doing, options);
    const rise = settings.rules.isUpright ? settings.height / 2 : 0;
    return { ...options, position: given.position ?? vector(position.x, position.y - rise) };
  }

  private resolveInput(doing: string, given: InputOption): InputSource {
    if (isBindings(given)) return this.listenToScene(given);
    const input = typeof given === 'function' ? given(this.controller) : given;
    checkSource(doing, 'input', input);
    return input;
  }

  /**
   * Setting the position of the sprite or its body is a teleport, as for any Matter sprite. Returns whether the
   * controller is still there, since a listener may destroy it on the way.
   */
  private followSprite(): boolean {
    const { controller, anchor } = this;
    // Taken in any case: where the game parks a spare sprite is no teleport for a controller that comes back.
    const moved = anchor.takeMovedAxes();
    if (controller.destroyed) return false;
    this.checkBody();
    const { position, body } = controller;
    if (body.position.x !== position.x || body.position.y !== position.y) {
      controller.MoveToTarget({ ...body.position });
    } else if (moved.x || moved.y) {
      const [from, to] = [this.interpolator.at(1), anchor.position];
      controller.MoveToTarget({
        x: position.x + (moved.x ? to.x - from.x : 0),
        y: position.y + (moved.y ? to.y - from.y : 0),
      });
    }
    return !controller.destroyed;
  }

  private checkBody(): void {
    if (this.sprite.body === this.controller.body) return;
    this.destroy();
    fail(
      'go on with a character',
      'its sprite has been given another body',
      "Shape the sprite's body before this.characters.add, or call the controller's Resize.",
    );
  }

  private place(progress: number): void {
    const { controller, anchor } = this;
    const ahead = cos(controller.heading);
    if (controller.view === 'side' || Math.abs(ahead) > MIN_SIDEWAYS) anchor.face(ahead < 0);
    anchor.moveTo(this.interpolator.at(progress));
  }
}

function isBindings(input: InputOption): input is SceneInputOptions<string> {
  return isObject(input) && !('GetKey' in input);
}
