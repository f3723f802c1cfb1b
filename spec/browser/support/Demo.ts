import { chromium } from 'playwright-core';
import { findBrowser } from '../../../scripts/browser.js';
import { serveSite } from './serve.js';

/** Generous, as software rendering on a busy machine is slow. No spec waits on the wall clock. */
const PATIENCE = 60_000;

/** The demo in one page. Functions given to `read` and `until` run there, and are passed the Game. */
export class Demo {
  private readonly crashed;

  constructor(readonly page) {
    // An exception stops the game, so there is no point in waiting any longer.
    this.crashed = new Promise((_, reject) => page.on('pageerror', reject));
    this.crashed.catch(() => {});
  }

  read(query, argument?) {
    return this.page.evaluate(`(${query})(game, ${JSON.stringify(argument)})`);
  }

  async until(condition, argument?) {
    const expression = `window.game && (${condition})(game, ${JSON.stringify(argument)})`;
    await Promise.race([this.page.waitForFunction(expression), this.crashed]);
  }

  /** Lets this much scene time pass. */
  async play(seconds) {
    const end = seconds + (await this.read((game) => game.simulation.time));
    await this.until((game, end) => game.simulation.time >= end, end);
  }

  /** Lets frames be drawn, for when scene time stands still. */
  async frames(count = 3) {
    for (let frame = 0; frame < count; frame++)
      await this.page.evaluate('new Promise(requestAnimationFrame)');
  }

  /** Holds keys until the condition is met. */
  async hold(keys, condition, argument?) {
    for (const key of keys) await this.page.keyboard.down(key);
    await this.until(condition, argument);
    for (const key of keys) await this.page.keyboard.up(key);
  }

  player() {
    return this.read(({ simulation: { player } }) => ({
      ...player.controller.position,
      state: player.fsm.CurrentStateID,
    }));
  }

  untilState(id) {
    return this.until((game, id) => game.simulation.player.fsm.CurrentStateID === id, id);
  }

  /** Waits until the player has been in a state, however briefly. */
  untilSeen(id) {
    return this.until((_, id) => window.seen.includes(id), id);
  }

  /** The player's states so far, in order. */
  seen() {
    return this.page.evaluate('seen');
  }

  untilScreen(screen) {
    return this.until((game, screen) => game.flow.CurrentStateID === screen, screen);
  }

  moveTo(x, y) {
    return this.read((game, point) => game.simulation.player.fsm.Reset(point), { x, y });
  }
}

/** Starts a server and a browser for one spec file. Each spec fails if its pages log an error. */
export function useDemo() {
  let site, browser;
  let errors = [];
  jest.setTimeout(3 * PATIENCE);

  beforeAll(async () => {
    const executablePath = findBrowser();
    site = await serveSite();
    browser = await chromium.launch({
      executablePath,
      args: ['--enable-unsafe-swiftshader', '--disable-smooth-scrolling'],
    });
  });
  afterEach(async () => {
    for (const context of browser?.contexts() ?? []) await context.close();
    const logged = errors;
    errors = [];
    expect(logged).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await site?.close();
  });

  /** Opens a scene, or with '' the title. `before` runs in the page first; the rest are Playwright's options. */
  return async function open(scene, { before, ...options } = {}) {
    const page = await browser.newPage({ viewport: { width: 480, height: 320 }, ...options });
    page.setDefaultTimeout(PATIENCE);
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.stack));
    if (before) await page.addInitScript(before);
    const demo = new Demo(page);
    await page.goto(scene ? `${site.url}#${scene}` : site.url);
    await demo.until((game) => game.simulation.time > 0);
    await demo.read(({ simulation: { player } }) => {
      window.seen = [player?.fsm.CurrentStateID];
      player?.fsm.OnTransition((_, to) => window.seen.push(to));
    });
    return demo;
  };
}
