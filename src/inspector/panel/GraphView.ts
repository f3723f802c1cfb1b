import { TaskStatus } from '../../behavior/TaskStatus.js';
import { type Chart, nameOf, type Statuses } from '../Chart.js';
import type { Entry } from '../History.js';
import { button, html, setAttribute, svg } from './dom.js';
import { Drawing } from './Drawing.js';

const MARGIN = 10;
/** A graph shrinks this far to fit, and then scrolls. */
const SMALLEST_SCALE = 0.78;
const LARGEST_SCALE = 1.1;
const FLASH: Keyframe[] = [{ color: '#fff', filter: 'drop-shadow(0 0 5px #fff)', offset: 0 }];
const FLASH_MILLISECONDS = 600;

/** @internal The graph, with its states lit and its last transition marked. Each subject has a tab. */
export class GraphView {
  readonly tabs = html('div', { class: 'tabs' });
  readonly element = html('div', { class: 'graph', tabindex: 0, role: 'group', 'aria-label': 'Graph' });
  private drawing!: Drawing;
  private last?: Entry;
  private tab = 0;

  constructor(private chart: Chart) {
    const tabs = chart.roots.map((root, index) => button(nameOf(root), () => this.layOut(index)));
    if (tabs.length > 1) this.tabs.append(...tabs);
    this.layOut(0);
  }

  /** `past` lists the entries up to the moment on show. */
  draw(chart: Chart, statuses: Statuses, past: readonly Entry[]): void {
    if (chart !== this.chart) {
      this.chart = chart;
      this.layOut(this.tab);
    }
    const { boxes, arrows } = this.drawing;
    const newlyLit = boxes.filter(
      ([box, { dataset }]) =>
        statuses.get(box) === TaskStatus.Running && dataset.status !== TaskStatus.Running,
    );
    for (const [box, element] of boxes) {
      setAttribute(element, 'data-status', statuses.get(box) ?? TaskStatus.Inactive);
    }
    const innermost = newlyLit.find(([, element]) => element.matches('.box:not(.nest, .branch)'));
    if (innermost) this.reveal(innermost[1]);

    const latest = [...new Map(past.map((entry) => [entry.diagram, entry])).values()];
    const taken = latest.filter(({ entered }) => statuses.has(entered[0])).map(({ edge }) => edge);
    for (const [edges, element] of arrows) {
      const isTaken = edges.some((edge) => taken.includes(edge));
      element.classList.toggle('last', isTaken);
    }

    const last = past.at(-1);
    if (last && last !== this.last) this.flash(past.filter(({ step }) => step === last.step));
    this.last = last;
  }

  private layOut(tab: number): void {
    this.tab = tab;
    [...this.tabs.children].forEach((each, index) =>
      setAttribute(each, 'aria-pressed', String(index === tab)),
    );
    this.drawing = new Drawing(this.chart.roots[tab]);
    const { figure } = this.drawing;
    const [width, height] = [figure.width + 2 * MARGIN, figure.height + 2 * MARGIN];
    const picture = svg('svg', { viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}` }, figure.element);
    Object.assign(picture.style, {
      minWidth: `${width * SMALLEST_SCALE}px`,
      minHeight: `${height * SMALLEST_SCALE}px`,
      maxWidth: `${width * LARGEST_SCALE}px`,
      maxHeight: `${height * LARGEST_SCALE}px`,
    });
    this.element.style.flexBasis = `${height}px`;
    this.element.replaceChildren(picture);
  }

  private flash(entries: readonly Entry[]): void {
    const { boxes, arrows } = this.drawing;
    const taken = arrows.filter(([edges]) => entries.some(({ edge }) => edge && edges.includes(edge)));
    const entered = boxes.filter(([box]) => entries.some((entry) => entry.entered.includes(box)));
    for (const [, element] of taken) element.animate(FLASH, FLASH_MILLISECONDS);
    for (const [, element] of entered) element.querySelector('rect')?.animate(FLASH, FLASH_MILLISECONDS);
  }

  /** Not `scrollIntoView`, which would scroll the page too. It leaves alone a graph that is being read. */
  private reveal(target: Element): void {
    if (this.element.matches(':hover, :focus')) return;
    const [inner, outer] = [target.getBoundingClientRect(), this.element.getBoundingClientRect()];
    const overhang = (before: number, after: number): number =>
      before < 0 ? before - MARGIN : after > 0 ? after + MARGIN : 0;
    this.element.scrollBy(
      overhang(inner.left - outer.left, inner.right - outer.right),
      overhang(inner.top - outer.top, inner.bottom - outer.bottom),
    );
  }
}
