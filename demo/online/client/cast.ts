import type { Player } from '../game/state.js';

const NAMES = 'Yam Pea Fig Nut Oat Rye Kale Leek Lime Mint Okra Pear Plum Sage Bean Kiwi'.split(' ');

export function nameOf({ number }: Player): string {
  return NAMES[number];
}

/** Steps of the golden angle keep any two hues apart. */
export function colourOf({ number }: Player): string {
  return `hsl(${14 + number * 137.5} 85% 70%)`;
}
