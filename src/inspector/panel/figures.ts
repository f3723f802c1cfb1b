// The shapes that graphs are made of.

import type { Vector } from '../../geometry/Vector.js';
import { svg } from './dom.js';

/** A piece of SVG with its top left corner at the origin. */
export interface Figure {
  element: SVGElement;
  width: number;
  height: number;
}

export const BOX_HEIGHT = 24;
const FONT_FAMILY = 'system-ui, sans-serif';
const PADDING = 10;
const STACK_GAP = 10;
const LONGEST_NAME = 32;
const ARROWHEAD = 6;

const fonts = {
  name: { size: 12, weight: 600 },
  caption: { size: 11, weight: 600 },
  label: { size: 10, weight: 400 },
};

/** Shapes as well as colours tell a task's status. The style sheet shows one of them. */
const marks = {
  Inactive: 'M-2 0h4',
  Running: 'M-3 -4.5l7 4.5-7 4.5z',
  Success: 'M-4 0l3 3 5-6',
  Failure: 'M-3 -3l6 6m0-6l-6 6',
};

/** Measures on a canvas, which works while the panel is hidden. */
export class Lettering {
  private readonly context = document.createElement('canvas').getContext('2d');

  /** A long text is cut short, and keeps the whole as its tooltip. */
  write(text: string, kind: keyof typeof fonts): Figure {
    const { size, weight } = fonts[kind];
    const letters = [...text];
    const shown = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : text;
    if (this.context) this.context.font = `${weight} ${size}px ${FONT_FAMILY}`;
    const width = Math.ceil(this.context?.measureText(shown).width ?? shown.length * size * 0.6);
    const element = svg(
      'text',
      { class: kind, y: size / 2, 'font-size': size, 'font-weight': weight },
      shown,
    );
    if (shown !== text) element.append(svg('title', {}, text));
    return { element, width, height: size };
  }
}

export function place(figure: Figure, x: number, y: number): SVGElement {
  figure.element.setAttribute('transform', `translate(${x} ${y})`);
  return figure.element;
}

/** One above another, centred. */
export function stack(figures: readonly Figure[]): Figure {
  const width = Math.max(...figures.map((figure) => figure.width));
  const element = svg('g');
  let y = 0;
  for (const figure of figures) {
    element.append(place(figure, (width - figure.width) / 2, y));
    y += figure.height + STACK_GAP;
  }
  return { element, width, height: y - STACK_GAP };
}

/** A box with a name, and below that whatever is nested in it. A task has a mark for its status. */
export function frame(name: Figure, kind: string, content?: Figure): Figure {
  const markWidth = kind.includes('task') ? 14 : 0;
  const width = Math.max(markWidth + name.width, content?.width ?? 0) + 2 * PADDING;
  const height = BOX_HEIGHT + (content ? content.height + PADDING + 2 : 0);
  const element = svg(
    'g',
    { class: `box ${kind}${content ? ' nest' : ''}` },
    svg('rect', { width, height, rx: 7 }),
    place(name, PADDING + markWidth, (BOX_HEIGHT - name.height) / 2),
  );
  for (const [status, d] of markWidth ? Object.entries(marks) : []) {
    element.append(svg('path', { class: `mark ${status}`, d, transform: `translate(13 ${BOX_HEIGHT / 2})` }));
  }
  if (content) element.append(place(content, (width - content.width) / 2, BOX_HEIGHT + 2));
  return { element, width, height };
}

/** A curve that is drawn toward each of the points, and has a head at the last. */
export function arrow(points: readonly Vector[], tooltip: string): SVGElement {
  const [first] = points;
  const [before, tip] = points.slice(-2);
  const bends = points.slice(1, -1).map(({ x, y }, index, all) => {
    const next = all[index + 1];
    return `Q${x} ${y} ${next ? `${(x + next.x) / 2} ${(y + next.y) / 2}` : `${tip.x} ${tip.y}`}`;
  });
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  return svg(
    'g',
    { class: 'arrow' },
    svg('title', {}, tooltip),
    svg('path', { class: 'line', d: `M${first.x} ${first.y}${bends.join('')}L${tip.x} ${tip.y}` }),
    svg('path', {
      class: 'head',
      d: `M0 0l${-ARROWHEAD} ${-ARROWHEAD / 2}v${ARROWHEAD}z`,
      transform: `translate(${tip.x} ${tip.y}) rotate(${degrees})`,
    }),
  );
}
