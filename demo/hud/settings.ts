import { Pane } from 'tweakpane';
import type { Game } from '../shell/Game.js';
import { byId } from './dom.js';

const ranges = {
  walkSpeed: { min: 20, max: 600, step: 1 },
  runSpeed: { min: 20, max: 900, step: 1 },
  walkAcceleration: { min: 100, max: 8000, step: 10 },
  airAcceleration: { min: 0, max: 8000, step: 10 },
  turnSpeed: { min: 1, max: 40, step: 0.5 },
  gravity: { min: 200, max: 5000, step: 10 },
  jumpHeight: { min: 8, max: 300, step: 1 },
  maxFallSpeed: { min: 100, max: 2000, step: 10 },
  coyoteTime: { min: 0, max: 0.5, step: 0.01 },
  jumpBufferTime: { min: 0, max: 0.5, step: 0.01 },
};

/** The switches and the tuning pane, which write straight to the player's `tuning`. */
export function mountSettings(game: Game): void {
  const debug = byId<HTMLInputElement>('debug');
  debug.checked = game.debug;
  debug.onchange = () => (game.debug = debug.checked);

  let pane: Pane | undefined;
  game.loaded.On(() => {
    const tuning = game.simulation.player?.tuning;
    const expanded = pane?.expanded ?? false;
    pane?.dispose();
    pane = undefined;
    for (const name of ['clamping', 'limitSlopes'] as const) {
      const box = byId<HTMLInputElement>(name);
      box.disabled = !tuning;
      box.checked = tuning?.[name] ?? false;
      box.onchange = () => tuning && (tuning[name] = box.checked);
    }
    if (!tuning) return;
    pane = new Pane({ container: byId('tuning'), title: 'Tuning', expanded });
    for (const [name, range] of Object.entries(ranges))
      pane.addBinding(tuning, name as keyof typeof ranges, range);
  });

  byId('settings-button').onclick = () => byId('settings').classList.toggle('open');
}
