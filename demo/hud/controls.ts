import type { Game } from '../shell/Game.js';
import type { Scene } from '../shell/Scene.js';
import { byId, element } from './dom.js';

type Button = Scene['actions'][number];

const legends: Record<Button | 'Move' | 'Pause' | 'Mute', { name: string; key: string; pad?: string }> = {
  Move: { name: 'Move', key: 'Arrows / WASD', pad: 'Stick' },
  Jump: { name: 'Jump', key: 'Space', pad: 'A' },
  Run: { name: 'Run', key: 'Shift', pad: 'RB' },
  Dash: { name: 'Dash', key: 'X', pad: 'X' },
  Attack: { name: 'Attack', key: 'C', pad: 'B' },
  Grab: { name: 'Grab', key: 'C', pad: 'B' },
  TurnLeft: { name: 'Turn left', key: 'Q', pad: 'LB' },
  TurnRight: { name: 'Turn right', key: 'E', pad: 'LT' },
  Pause: { name: 'Pause', key: 'P', pad: 'Start' },
  Mute: { name: 'Mute', key: 'M' },
};

/** Calls `move` while a finger that began on `target` is down, wherever it strays, and `release` after. */
function track(target: HTMLElement, move: (event: PointerEvent) => void, release: () => void): void {
  target.onpointerdown = (event) => {
    target.setPointerCapture(event.pointerId);
    target.classList.add('held');
    move(event);
  };
  target.onpointermove = (event) => target.hasPointerCapture(event.pointerId) && move(event);
  target.onlostpointercapture = () => {
    target.classList.remove('held');
    release();
  };
  target.oncontextmenu = (event) => event.preventDefault();
}

function mountStick({ touch }: Game): void {
  const stick = byId('stick');
  function tilt(x: number, y: number): void {
    touch.Set('inputV', { x, y });
    const clamped = touch.GetKey('inputV');
    byId('knob').style.translate = `${clamped.x * 60}% ${clamped.y * -60}%`;
  }
  track(
    stick,
    ({ clientX, clientY }) => {
      const { x, y, width } = stick.getBoundingClientRect();
      const reach = width / 3;
      tilt((clientX - x - width / 2) / reach, (y + width / 2 - clientY) / reach);
    },
    () => tilt(0, 0),
  );
}

function touchButton({ touch }: Game, action: Button): HTMLElement {
  const button = element('div', { id: `touch-${action}`, role: 'button' }, legends[action].name);
  touch.Set(action, false);
  track(
    button,
    () => touch.Set(action, true),
    () => touch.Set(action, false),
  );
  return button;
}

/** Key hints, and on a touch screen a stick and buttons, which drive a VirtualInput. */
export function mountControls(game: Game): void {
  mountStick(game);
  game.loaded.On(() => {
    const { actions } = game.scene;
    const hints = (['Move', ...actions, 'Pause', 'Mute'] as const).map((action) => {
      const { name, key, pad } = legends[action];
      return element(
        'li',
        {},
        element('kbd', {}, key),
        pad ? element('kbd', { className: 'pad' }, pad) : '',
        name,
      );
    });
    byId('hints').replaceChildren(...hints);
    byId('buttons').replaceChildren(...actions.map((action) => touchButton(game, action)));
  });
  addEventListener('gamepadconnected', () => document.body.classList.add('has-pad'));
}
