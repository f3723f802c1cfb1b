import { noise } from '../../../demo/level/noise.js';

const STICKS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));
/** Places nearer than this, in pixels, count as one. */
const GRAIN = 20;

/**
 * Looks for any way to get `progress(game)` up to 0, with the controls alone, and says whether it found one.
 * It remembers each new place that it comes to, and tries random moves from there, most often from the furthest.
 */
export function explore(game, progress, { tries, seed }) {
  let draws = 0;
  const random = () => noise(seed, draws++);
  const save = () => ({ level: game.level.Save(), input: game.input.Save(), progress: progress(game) });
  const places = [save()];
  const seen = new Set();

  for (let attempt = 0; attempt < tries; attempt++) {
    const from = places[Math.floor(random() ** 3 * places.length)];
    game.level.Restore(from.level);
    game.input.Restore(from.input);
    for (let turn = 0; turn < 4; turn++) {
      game.stick(...STICKS[Math.floor(random() * STICKS.length)]);
      game.input.Set('Run', random() < 0.5);
      const button = random();
      if (button < 0.3) game.press('Jump');
      else if (button < 0.4) game.press('Dash');
      else if (button < 0.5) game.input.Set('Jump', false);
      game.wait(random() * 0.3);
      if (game.level.recovery.shareLeft > 0) break;
      if (progress(game) >= 0) return true;
      const place = [Math.round(game.x / GRAIN), Math.round(game.y / GRAIN), game.state].join();
      if (!seen.has(place)) places.push(save());
      seen.add(place);
    }
    places.sort((a, b) => b.progress - a.progress);
  }
  return false;
}
