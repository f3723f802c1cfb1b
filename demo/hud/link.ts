import type { Conditions } from '../scenes/rollback/Link.js';
import { Rollback } from '../scenes/rollback/Rollback.js';
import type { Game } from '../shell/Game.js';
import { byId, element } from './dom.js';

const dials = [
  { key: 'delay', name: 'Delay', max: 500, unit: ' ms' },
  { key: 'jitter', name: 'Jitter', max: 200, unit: ' ms' },
  { key: 'loss', name: 'Loss', max: 100, unit: '%' },
] as const;

function slider(conditions: Conditions, { key, name, max, unit }: (typeof dials)[number]): HTMLElement {
  const input = element('input', { type: 'range', id: key, max: String(max), step: '5' });
  const value = element('span', {}, conditions[key] + unit);
  input.valueAsNumber = conditions[key];
  input.oninput = () => {
    conditions[key] = input.valueAsNumber;
    value.textContent = conditions[key] + unit;
  };
  return element('label', {}, name, input, value);
}

/** The sliders of the rollback scene's network. */
export function mountLinkSettings(game: Game): void {
  game.loaded.On(() => {
    const { simulation } = game;
    const sliders =
      simulation instanceof Rollback ? dials.map((dial) => slider(simulation.conditions, dial)) : [];
    byId('link').replaceChildren(...sliders);
  });
}
