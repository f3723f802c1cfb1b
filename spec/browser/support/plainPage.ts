import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { findBrowser } from '../../../scripts/browser.js';

const PATIENCE = 60_000;

/** Puts the package, the inspector and the games of plainGames.ts on `window`. */
const PROGRAM = `
  import * as main from 'matter-character';
  import * as inspector from 'matter-character/inspector';
  import * as games from './plainGames.js';
  Object.assign(window, main, inspector, games);
`;

/** Starts a browser for one spec file. Its pages are blank, allow no inline styles, and must log no error. */
export function usePlainPage() {
  let browser, script;
  let errors = [];
  jest.setTimeout(2 * PATIENCE);

  beforeAll(async () => {
    const bundle = buildSync({
      stdin: { contents: PROGRAM, resolveDir: __dirname },
      bundle: true,
      write: false,
    });
    script = bundle.outputFiles[0].text;
    browser = await chromium.launch({ executablePath: findBrowser() });
  });
  afterEach(async () => {
    for (const context of browser?.contexts() ?? []) await context.close();
    const logged = errors;
    errors = [];
    expect(logged).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** `setUp` runs in the page. */
  return async function open(setUp, argument?) {
    const page = await browser.newPage({ viewport: { width: 800, height: 800 } });
    page.setDefaultTimeout(PATIENCE);
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.stack));
    await page.setContent(
      `<!doctype html><meta http-equiv="Content-Security-Policy" content="style-src 'none'">`,
    );
    await page.addScriptTag({ content: script });
    await page.evaluate(setUp, argument);
    return page;
  };
}
