// The highlight is the page's own focus, so Tab and screen readers agree with the arrows and the pad.

import type { Vector } from 'matter-character';
import { byId } from './dom.js';

const CONTROLS =
  ":is(#view, #settings, dialog) :is(a, button, input:not([type='text'])):not(:disabled, [inert] *)";
/** Controls that touch may overlap by less than this many pixels. */
const ROUNDING = 1;
/** How much more a pixel ahead counts than one aside, so that no row is skipped. */
const ROW_WEIGHT = 100;

export function openDialog(): HTMLDialogElement | null {
  return document.querySelector('dialog[open]');
}

/** Undefined if the focus is somewhere with keys of its own: a text field, or the inspector. */
export function highlighted(): HTMLElement | undefined {
  const focused = document.activeElement as HTMLElement;
  if (focused === document.body) return (openDialog() ?? byId('choices')).querySelector('button')!;
  return focused.matches(CONTROLS) ? focused : undefined;
}

/** The next control in a direction on the screen. A panel is left only at its edge. */
export function neighbourOf(from: HTMLElement, direction: Vector): HTMLElement | undefined {
  const [along, across] = direction.x ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const ahead = [...(openDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS)]
    .filter((control) => control.offsetParent !== null)
    .map((control) => ({ control, along: apart(from, control, along), across: apart(from, control, across) }))
    .filter(({ along: { offset, gap } }) => offset * direction[along] > 0 && gap > -ROUNDING);
  const inPanel = ahead.filter(({ control }) => panelOf(control) === panelOf(from));
  // Sideways it keeps to its row. Up and down, it goes to the next row however far aside that lies.
  const inLine = inPanel.filter(({ across }) => !direction.x || across.gap < 0);
  const choices = inLine.length > 0 ? inLine : ahead.filter((each) => !inPanel.includes(each));
  const cost = ({ along, across }: (typeof ahead)[number]): number =>
    along.gap * (inLine.length > 0 ? ROW_WEIGHT : 1) + Math.abs(across.offset);
  return choices.sort((a, b) => cost(a) - cost(b))[0]?.control;
}

function panelOf(control: HTMLElement): Element | null {
  return control.closest('#card, #settings');
}

/** Along one axis: from middle to middle, and the room between them, which is negative if they overlap. */
function apart(from: HTMLElement, to: HTMLElement, axis: 'x' | 'y'): { offset: number; gap: number } {
  const size = axis === 'x' ? 'width' : 'height';
  const [a, b] = [from, to].map((control) => (control.closest('label') ?? control).getBoundingClientRect());
  const offset = b[axis] + b[size] / 2 - (a[axis] + a[size] / 2);
  return { offset, gap: Math.abs(offset) - (a[size] + b[size]) / 2 };
}
