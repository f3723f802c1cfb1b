// The rows of the settings. Each has `Show`, which is called in every frame with the value in force.

import type { Range } from '../shell/settings.js';
import { element } from './dom.js';

export interface Field {
  readonly element: HTMLElement;
  Show(value: number | boolean | undefined, isLocked: boolean): void;
}

/** Calls `draw` only for a change, so that it does not undo what is being typed. */
function field(row: HTMLElement, draw: (value: number | boolean | undefined) => void): Field {
  let shown: string | undefined;
  return {
    element: row,
    Show(value, isLocked) {
      if (shown === `${value} ${isLocked}`) return;
      shown = `${value} ${isLocked}`;
      for (const input of row.querySelectorAll('input')) input.disabled = isLocked || value === undefined;
      draw(value);
    },
  };
}

function short(value: number): number {
  return Number(value.toFixed(2));
}

function slider({ min, max, step }: Range, set: (value: number) => void): HTMLInputElement {
  const input = element('input', { type: 'range', min: String(min), max: String(max), step: String(step) });
  input.oninput = () => set(input.valueAsNumber);
  return input;
}

export function switchField(id: string, name: string, set: (value: boolean) => void): Field {
  const box = element('input', { id, type: 'checkbox', role: 'switch' });
  box.onchange = () => set(box.checked);
  return field(
    element('label', { className: 'switch' }, box, name),
    (value) => (box.checked = value === true),
  );
}

export function sliderField(
  id: string,
  name: string,
  unit: string,
  range: Range,
  set: (value: number) => void,
): Field {
  const input = Object.assign(slider(range, set), { id });
  const readout = element('span');
  return field(element('label', { className: 'dial' }, name, input, readout), (value) => {
    input.valueAsNumber = Number(value ?? range.min);
    readout.textContent = `${value}${unit}`;
  });
}

/**
 * A slider, with a box to type in. `report` is told what was wrong with the text, or '' if nothing was.
 * The value in force, which the box shows, is `factor()` times the one that is set.
 */
export function numberField(
  name: string,
  range: Range,
  set: (value: number) => void,
  report: (problem: string) => void,
  factor: () => number,
): Field {
  const box = element('input', { type: 'text', inputMode: 'decimal', ariaLabel: name });
  const input = Object.assign(slider(range, set), { ariaLabel: `${name} slider` });
  box.onchange = () => {
    const [min, max] = [range.min, range.max].map((limit) => limit * factor());
    const value = box.value.trim() === '' ? NaN : Number(box.value);
    const isSound = value >= min && value <= max;
    report(
      isSound ? '' : `${name} must be a number from ${short(min)} to ${short(max)}, not “${box.value}”.`,
    );
    if (isSound) set(value / factor());
    else box.value = box.defaultValue;
  };
  box.onkeydown = ({ key }) => {
    if (key === 'Escape') box.value = box.defaultValue;
    // That gives the keys back to the game.
    if (key === 'Enter' || key === 'Escape') box.blur();
  };
  return field(element('div', { className: 'dial' }, name, box, input), (value) => {
    box.value = box.defaultValue = String(value ?? '');
    input.valueAsNumber = value === undefined ? range.min : Number(value) / factor();
  });
}
