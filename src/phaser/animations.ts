import type Phaser from 'phaser';
import { isObject } from '../core/checks.js';
import { fail, refuse } from '../core/errors.js';
import { StateID } from '../fsm/ids.js';
import type { CharacterSprite } from './options.js';

/**
 * The key of a Phaser animation for each state, or a function that chooses one as it plays. In a state that has
 * none, the last one plays on.
 */
export type Animations = Readonly<Record<string, string | (() => string | undefined) | undefined>>;

/** Returns what plays a state's animation. It leaves alone one that the game has started, until the key changes. */
export function animate(
  doing: string,
  sprite: CharacterSprite,
  animations: Animations,
): (state: string) => void {
  checkAnimations(doing, animations);
  if (!findAnimated(sprite)) {
    fail(
      doing,
      'it has animations, but this object cannot play any',
      'Give a sprite, or a container with one.',
    );
  }
  let playing: string | undefined;
  return (state) => {
    const entry = animations[state];
    const key = typeof entry === 'function' ? entry() : entry;
    // It is found anew, since the game may change what a container holds.
    if (key !== undefined && key !== playing) findAnimated(sprite)?.anims.play(key, true);
    playing = key;
  };
}

function checkAnimations(doing: string, animations: Animations): void {
  if (!isObject(animations) || Array.isArray(animations)) {
    refuse(doing, 'animations', "an object, such as { CharacterIdle: 'idle' }", animations);
  }
  // Other states cannot be checked, since moves add theirs later.
  for (const [state, entry] of Object.entries(animations)) {
    const spelling = state.toLowerCase().replace(/^(character)?/, 'character');
    const meant = Object.values(StateID).find((id) => id.toLowerCase() === spelling);
    if (meant && meant !== state) refuse(doing, 'a state in animations', `spelt "${meant}"`, state);
    if (!['string', 'function', 'undefined'].includes(typeof entry)) {
      refuse(doing, `animations.${state}`, "an animation's key, or a function that returns one", entry);
    }
  }
}

/** The object itself, or the first sprite in a container. */
function findAnimated(object: Phaser.GameObjects.GameObject): Phaser.GameObjects.Sprite | undefined {
  if ('anims' in object) return object as Phaser.GameObjects.Sprite;
  return (object as Partial<Phaser.GameObjects.Container>).list?.map(findAnimated).find(Boolean);
}
