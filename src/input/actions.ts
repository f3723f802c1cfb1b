import { refuse, show } from '../geometry/checks.js';

export const STANDARD_ACTIONS: readonly string[] = ['Jump', 'Run'];

/** Names that stand for the stick, or for a direction of it. */
const RESERVED_NAMES = ['inputV', 'Left', 'Right', 'Up', 'Down'];

/** Jump, Run and then the game's own actions, each once. */
export function listActions(doing: string, own: readonly string[]): readonly string[] {
  if (!Array.isArray(own)) refuse(doing, 'actions', "a list of names, such as ['Dash']", own);
  for (const name of own) {
    if (typeof name !== 'string' || name === '' || RESERVED_NAMES.includes(name)) {
      refuse(doing, "an action's name", `a word other than ${RESERVED_NAMES.join(', ')}`, name);
    }
  }
  return Object.freeze([...new Set([...STANDARD_ACTIONS, ...own])]);
}

export function indexOfAction(doing: string, actions: readonly string[], name: string): number {
  const index = actions.indexOf(name);
  if (index >= 0) return index;
  throw new TypeError(
    `Cannot ${doing} ${show(name)}: this input has no such action. ` +
      `Add it with the "actions" option. Actions: ${actions.join(', ')}; the stick is inputV.`,
  );
}
