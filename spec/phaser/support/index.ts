import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findBrowser } from '../../../scripts/browser.js';
import '../../support/matchers.js';
import { installDisplay } from './display.js';

export const VERSIONS = [3, 4];

/** The user's project that has this version of Phaser, and the packed package. */
export function projectOf(version) {
  const folder = join(__dirname, '../../../.cache/phaser', String(version));
  if (!existsSync(folder))
    throw new Error(`There is no ${folder}. Run "npm run test:phaser", which makes it.`);
  return folder;
}

/** Starts a browser for these specs. Each fails if its page logs an error or a warning. */
function useBrowser() {
  let browser;
  let errors = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findBrowser(), args: ['--enable-unsafe-swiftshader'] });
  });
  afterEach(() => {
    const logged = errors;
    errors = [];
    expect(logged).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function open(version, bundle) {
    const page = await browser.newPage({ viewport: { width: 960, height: 480 } });
    page.on('console', (message) => {
      // Software rendering warns of its own speed.
      const isOurs = !/GL Driver Message|willReadFrequently/.test(message.text());
      if (isOurs && ['error', 'warning'].includes(message.type())) errors.push(message.text());
    });
    page.on('pageerror', (error) => errors.push(error.stack));
    await page.setContent('<!doctype html><body style="height: 100vh; margin: 0">');
    await page.evaluate(installDisplay);
    await page.addScriptTag({ path: join(projectOf(version), `${bundle}.bundle.js`) });
    return page;
  };
}

/**
 * Specs for each version, on programs/sandbox.js. `inPage(program, argument)` runs a function in the page, where
 * that file's exports are globals. Each spec starts a game of its own with `start`.
 */
export function describeInSandbox(specs) {
  const open = useBrowser();
  describe.each(VERSIONS)('Phaser %i', (version) => {
    let page;
    beforeAll(async () => {
      page = await open(version, 'sandbox');
      await page.evaluate('void Object.assign(window, sandbox)');
      expect(await page.evaluate('parseInt(Phaser.VERSION)')).toBe(version);
    });
    afterEach(async () => {
      for (const key of held) await keys.up(key);
      await page.evaluate('stop()');
    });
    const held = new Set();
    const keys = {
      down: (key) => (held.add(key), page.keyboard.down(key)),
      up: (key) => (held.delete(key), page.keyboard.up(key)),
      press: (key) => page.keyboard.press(key),
    };
    specs((program, argument?) => page.evaluate(program, argument), keys);
  });
}

/** Specs for each version, on a page that has demo/phaser running, with its Play scene as `scene`. */
export function describeInDemo(specs) {
  const open = useBrowser();
  describe.each(VERSIONS)('Phaser %i', (version) => {
    let page;
    beforeAll(async () => {
      page = await open(version, 'demo');
      await page.evaluate(async () => {
        const { game } = demo;
        if (!game.isRunning) await new Promise((ready) => game.events.once('ready', ready));
        display.run(0);
        window.scene = game.scene.getScene('play');
      });
    });
    beforeEach(() => page.evaluate(() => (scene.scene.restart(), display.run(0))));
    specs(() => page);
  });
}
