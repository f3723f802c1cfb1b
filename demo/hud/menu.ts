import { InputController, type Vector } from 'matter-character';
import { hasCard } from '../shell/flow.js';
import type { Game } from '../shell/Game.js';
import { PADS } from '../shell/pads.js';
import { byId } from './dom.js';
import { highlighted, neighbourOf, openDialog } from './highlight.js';

const [LEFT, RIGHT, UP, DOWN] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
// prettier-ignore
const DIRECTIONS: Partial<Record<string, Vector>> = {
  ArrowLeft: LEFT, ArrowRight: RIGHT, ArrowUp: UP, ArrowDown: DOWN, KeyA: LEFT, KeyD: RIGHT, KeyW: UP, KeyS: DOWN,
};
const CONFIRM_KEYS = ['Enter', 'NumpadEnter', 'Space'];
/** The stick counts from the first lean, and goes on counting down to the second, so that it cannot flutter. */
const [FIRM_LEAN, SLIGHT_LEAN] = [0.45, 0.25];
/** A pad's push moves a slider by about this share of its length. */
const NUDGE = 1 / 50;
/** Frames before a held stick moves a slider again, and between the moves after that. */
const [REPEAT_DELAY, REPEAT_INTERVAL] = [24, 4];

function directionOf({ x, y }: Vector): Vector {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? RIGHT : LEFT;
  return y > 0 ? UP : DOWN;
}

function slides(control: HTMLElement, direction: Vector): control is HTMLInputElement {
  return direction.x !== 0 && control.matches('[type=range]');
}

function nudge(slider: HTMLInputElement, sign: number): void {
  const steps = (Number(slider.max) - Number(slider.min)) / Number(slider.step);
  slider.stepUp(sign * Math.ceil(steps * NUDGE));
  slider.dispatchEvent(new Event('input'));
}

/** Works the cards, the settings beside them and any dialog, by keyboard and by pad. */
export function mountMenu(game: Game): void {
  const { flow } = game;
  const pad = new InputController({ keyboard: false, actions: { Back: { buttons: [1] } }, ...PADS });
  const pause = new InputController({
    actions: { Pause: { keys: ['KeyP', 'Escape'], buttons: [9] } },
    ...PADS,
  });
  /** Keys that went down on this card. One that has been held since play must not move the highlight. */
  const freshKeys = new Set<string>();
  let hasChosen = false;
  let framesLeaning = 0;

  const isInMenu = (): boolean => game.isInterrupted || hasCard(flow.CurrentStateID);

  function move(from: HTMLElement, direction: Vector): void {
    if (slides(from, direction)) nudge(from, direction.x);
    // The fox is in sight on the title, and walking off is a way to start.
    else if (direction.x && from.id === 'go' && flow.CurrentStateID === 'title') from.click();
    else (neighbourOf(from, direction) ?? from).focus();
  }

  function press(event: KeyboardEvent): void {
    const { code, repeat } = event;
    const control = isInMenu() && highlighted();
    const direction = DIRECTIONS[code];
    if (!control || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!direction && !CONFIRM_KEYS.includes(code)) return;
    event.preventDefault();
    if (!repeat) freshKeys.add(code);
    if (direction) return void (freshKeys.has(code) && move(control, direction));
    // The scene must not hear the key that closes its card.
    event.stopPropagation();
    // A jump that comes just after a pause would otherwise undo it.
    const isStrayJump = code === 'Space' && flow.CurrentStateID === 'pause' && !hasChosen;
    if (!repeat && !isStrayJump) control.click();
  }

  function readPad(): void {
    const stick = pad.GetKey('inputV');
    const isLeaning = Math.hypot(stick.x, stick.y) > (framesLeaning > 0 ? SLIGHT_LEAN : FIRM_LEAN);
    framesLeaning = isLeaning ? framesLeaning + 1 : 0;
    const direction = directionOf(stick);
    const isRepeat = framesLeaning >= REPEAT_DELAY && framesLeaning % REPEAT_INTERVAL === 0;
    const control = isInMenu() && (highlighted() ?? byId(game.isInterrupted ? 'map-files' : 'go'));
    if (control && (framesLeaning === 1 || (isRepeat && slides(control, direction))))
      move(control, direction);
    else if (control && pad.ConsumePress('Jump')) control.click();
    else if (game.isInterrupted && pad.ConsumePress('Back')) openDialog()?.close();
    else if (flow.CurrentStateID === 'pause' && pad.ConsumePress('Back')) game.Command('Pause');
    pad.ClearPresses();
  }

  addEventListener('keydown', press, { capture: true });
  addEventListener('focusin', () => (hasChosen = true));
  game.polled.On(() => {
    readPad();
    // While the inspector is open, P is its key.
    pause.Rebind('Pause', { keys: game.inspector ? ['Escape'] : ['KeyP', 'Escape'] });
    if (pause.ConsumePress('Pause') && !game.isInterrupted) game.Command('Pause');
    pause.ClearPresses();
  });
  flow.OnTransition((from, to) => {
    hasChosen = false;
    freshKeys.clear();
    // A control left with the focus would take Space and the arrows from the scene.
    if (hasCard(from) && !hasCard(to)) highlighted()?.blur();
  });

  const card = byId('card');
  card.onpointermove = ({ target }) =>
    (target as HTMLElement).closest<HTMLElement>('a, button')?.focus({ preventScroll: true });
  // A click beside the buttons would take the highlight away.
  card.onmousedown = (event) => event.preventDefault();
}
