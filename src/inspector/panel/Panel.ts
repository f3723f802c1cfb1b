import { GameTransport } from '../GameTransport.js';
import type { Options } from '../options.js';
import type { Transport } from '../Transport.js';
import { Controls } from './Controls.js';
import { html, iconButton, setText } from './dom.js';
import { GraphView } from './GraphView.js';
import { Plot } from './Plot.js';
import { describePlayback, replayButtons } from './replays.js';
import { Scrubber } from './Scrubber.js';
import { styles } from './styles.js';
import { Timeline } from './Timeline.js';

const CROSS = 'M4 3l4 4 4-4 1 1-4 4 4 4-1 1-4-4-4 4-1-1 4-4-4-4z';
const KEY_HINTS = 'P pause · , . step · [ ] transition · Esc back to the game';

/** @internal The inspector on the page: one element, whose shadow root keeps its styles in and the page's out. */
export class Panel {
  private readonly host = html('matter-character-inspector' as 'div');
  private readonly root = this.host.attachShadow({ mode: 'open' });
  private readonly graph: GraphView;
  private readonly plots: Plot[];
  private readonly timeline: Timeline;
  private readonly scrubber: Scrubber;
  private readonly controls: Controls;
  private readonly notice = html('p', { class: 'notice', role: 'status' });
  private readonly life = new AbortController();
  private frame: number;

  constructor(
    private readonly transport: Transport,
    private readonly options: Options,
    close: () => void,
  ) {
    const { subjects, controller, chart } = transport.watcher;
    const { container, replay, title = String(subjects[0].name) } = options;
    this.graph = new GraphView(chart);
    this.plots = controller ? [new Plot('speed', 'px/s'), new Plot('height', 'px')] : [];
    this.timeline = new Timeline(transport);
    this.scrubber = new Scrubber(transport);
    this.controls = new Controls(transport);

    const report = (problem: string): string => (transport.problem = problem);
    const panel = html(
      'section',
      { 'aria-label': 'Inspector' },
      html(
        'header',
        {},
        html('h2', { title }, title),
        ...(replay ? replayButtons(replay, report, this.life.signal) : []),
        iconButton('Close', CROSS, close),
      ),
      this.graph.tabs,
      this.graph.element,
      this.timeline.element,
      this.notice,
      html('div', { class: 'plots' }, ...this.plots.map((plot) => plot.element)),
      this.scrubber.element,
      this.controls.element,
      html('footer', {}, KEY_HINTS),
    );
    panel.onkeydown = (event) => this.press(event);
    panel.onmousedown = (event) => this.keepKeysWithGame(event);
    this.root.append(panel);
    this.host.toggleAttribute('floating', !container);
    (container ?? document.body).append(this.host);

    // Unlike a <style>, this needs no leave from a content security policy. It must be of the host's window.
    const sheet = new (this.host.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(styles);
    this.root.adoptedStyleSheets = [sheet];

    const loop = (): void => {
      this.frame = requestAnimationFrame(loop);
      this.draw();
    };
    this.frame = requestAnimationFrame(loop);
    this.draw();
  }

  remove(): void {
    cancelAnimationFrame(this.frame);
    this.life.abort();
    this.host.remove();
  }

  private draw(): void {
    const { transport } = this;
    const { watcher } = transport;
    const { history } = watcher;
    watcher.refresh();
    transport.poll();

    const past = history.entries.filter((entry) => !history.isAhead(entry));
    // A game can change between steps, so the graph shows it as it is, unless the view is frozen.
    const statuses =
      transport instanceof GameTransport ? watcher.chart.readStatuses() : history.current.statuses;
    this.graph.draw(watcher.chart, statuses, past);
    this.timeline.draw(past.at(-1));
    for (const plot of this.plots) plot.draw(history);
    this.scrubber.draw();
    this.controls.draw();
    const notices = [transport.problem || transport.notice, describePlayback(this.options.replay)];
    setText(this.notice, notices.join(' ').trim());
  }

  /** A key pressed in the panel is not the game's. Releases are let through, so that no key sticks. */
  private press(event: KeyboardEvent): void {
    if (event.key !== 'Tab') event.stopPropagation();
    if (event.key === 'Escape') this.blur();
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const action = this.controls.keys.get(event.key.toLowerCase());
    if (!action || isShortcut) return;
    event.preventDefault();
    action();
  }

  /** Someone who clicks Play, or holds an arrow and clicks Step, means the keys for the game. */
  private keepKeysWithGame(event: MouseEvent): void {
    if (!(event.target as Element).closest('button')) return;
    event.preventDefault();
    this.blur();
  }

  private blur(): void {
    (this.root.activeElement as HTMLElement | null)?.blur();
  }
}
