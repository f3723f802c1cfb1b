import { noise } from '../../level/noise.js';
import type { Arena } from './Arena.js';
import { type Buttons, DOWN, JUMP, LEFT, RIGHT } from './buttons.js';

/** The second player: goes for the coin as its own machine shows it, and now and then dawdles. */
export function playRival({ actors, coin, time }: Arena): Buttons {
  if (noise(Math.floor(time / 0.6), 7) < 0.25) return 0;
  const { position, verticalSpeed } = actors[1].controller;
  const [right, down] = [coin.x - position.x, coin.y - position.y];
  const walk = Math.abs(right) < 14 ? 0 : right > 0 ? RIGHT : LEFT;
  const isBeat = time % 0.5 < 0.1;
  if (down > 30) return walk | (isBeat ? DOWN | JUMP : 0);

  const isBlocked = actors[1].controller.wall !== undefined;
  const wantsUp = isBlocked || (down < -30 && Math.abs(right) < 160);
  return walk | ((wantsUp && isBeat) || verticalSpeed > 0 ? JUMP : 0);
}
