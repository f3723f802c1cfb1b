import type { InputSource } from 'matter-character';

/** The game's own actions, beside the stick, Jump and Run. Buttons are those of a standard gamepad. */
export const bindings = {
  Dash: { keys: ['KeyX', 'KeyK'], buttons: [2] },
  Attack: { keys: ['KeyC', 'KeyJ'], buttons: [1] },
  // No scene has both, so they share a button.
  Grab: { keys: ['KeyC', 'KeyJ'], buttons: [1] },
  TurnLeft: { keys: ['KeyQ'], buttons: [4] },
  TurnRight: { keys: ['KeyE'], buttons: [6] },
};

export type Action = keyof typeof bindings;
export type PlayerInput = InputSource<Action>;
export const actions = Object.keys(bindings) as Action[];
