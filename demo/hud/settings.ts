import type { Game } from '../shell/Game.js';
import {
  factorOf,
  linkRanges,
  readSettings,
  type Settings,
  tuningAsCode,
  tuningRanges,
} from '../shell/settings.js';
import { byId, element, setText } from './dom.js';
import { type Field, numberField, sliderField, switchField } from './fields.js';
import { keep, recall } from './storage.js';

/** The switches, the tuning and the rollback scene's network. What is set lasts until Reset. */
export function mountSettings(game: Game): void {
  const fields = new Map<keyof Settings, Field>();
  const report = (message: string): void => setText('report', message);

  function configure(settings: Settings): void {
    game.Configure(settings);
    keep('settings', settings);
    report('');
  }

  function add(parent: string, name: keyof Settings, create: (set: (value: unknown) => void) => Field): void {
    const field = create((value) => configure({ ...game.settings, [name]: value }));
    fields.set(name, field);
    byId(parent).append(field.element);
  }

  add('switches', 'clamping', (set) => switchField('clamping', 'Clamping', set));
  add('switches', 'limitSlopes', (set) => switchField('limitSlopes', 'Slope limit', set));
  for (const [name, range] of Object.entries(tuningRanges)) {
    const factor = (): number => factorOf(name, game.simulation.scale);
    add('tuning', name as keyof Settings, (set) => numberField(name, range, set, report, factor));
  }
  add('tuning', 'strafe', (set) => switchField('strafe', 'strafe', set));
  for (const [key, name, unit] of [
    ['delay', 'Delay', ' ms'],
    ['jitter', 'Jitter', ' ms'],
    ['loss', 'Loss', '%'],
  ] as const) {
    add('link', key, (set) => sliderField(key, name, unit, linkRanges[key], set));
  }
  const debug = switchField('debug', 'Debug view', (isOn) => (game.debug = isOn));
  byId('switches').append(debug.element);

  game.settings = readSettings(recall('settings'));
  byId('reset').onclick = () => configure({});
  byId('copy').onclick = () => copy(tuningAsCode(game.simulation.player!.tuning!));

  // They show the scene's values, which in a replay or after a rewind are not the player's.
  game.drawn.On(() => {
    const { values, replay } = game.run;
    for (const [name, field] of fields) field.Show(values[name], replay !== undefined);
    debug.Show(game.debug, false);
    document.body.classList.toggle('debug', game.debug);
    document.body.classList.toggle('tuned', Object.keys(game.settings).length > 0);
    byId('link').hidden = values.delay === undefined;
    byId('settings').classList.toggle('tunable', values.walkSpeed !== undefined);
  });
}

/** A page that is not served over HTTPS has no clipboard, and any page can be refused it. */
async function copy(code: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(code);
    setText('report', 'Copied. Give it to new CharacterStateMachine(controller, input, tuning).');
  } catch {
    const text = element('textarea', { value: code, readOnly: true, rows: 6, ariaLabel: 'Code' });
    byId('report').replaceChildren('The browser kept its clipboard shut. Copy it from here:', text);
    text.select();
  }
}
