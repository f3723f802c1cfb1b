import { readFile } from 'node:fs/promises';

/** The inspector as its user sees it. Each reading waits for a fresh picture first. */
export class InspectorPanel {
  readonly root;

  constructor(readonly page) {
    this.root = page.getByRole('region', { name: 'Inspector' });
  }

  get slider() {
    return this.root.getByRole('slider', { name: 'History' });
  }

  button(name) {
    return this.root.getByRole('button', { name, exact: true });
  }

  async read(selector, query) {
    await this.page.evaluate(
      'new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))',
    );
    return this.root.locator(selector).evaluateAll(query);
  }

  texts(selector) {
    return this.read(selector, (elements) => elements.map((element) => element.textContent));
  }

  /** The names of the states and tasks with a status. Current states are Running. */
  named(status = 'Running') {
    return this.read(`.box[data-status=${status}]`, (boxes) => boxes.map((box) => box.dataset.name));
  }

  /** Oldest first, as "change | cause". */
  timeline() {
    return this.read('.timeline li', (rows) =>
      rows.map(({ children }) => `${children[1].textContent} | ${children[2].textContent}`).reverse(),
    );
  }

  async notice() {
    return (await this.texts('[role=status]'))[0];
  }

  untilNotice(text) {
    return this.root.getByRole('status').filter({ hasText: text }).waitFor();
  }

  async scrubTo(index) {
    await this.notice();
    await this.slider.fill(String(index));
  }

  async saveReplay() {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button('Save replay').click(),
    ]);
    return readFile(await download.path(), 'utf8');
  }

  async loadReplay(text) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.button('Load replay').click(),
    ]);
    await chooser.setFiles({ name: 'replay.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  }
}
