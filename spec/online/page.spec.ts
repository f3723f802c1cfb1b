import { chromium } from 'playwright-core';
import { findBrowser } from '../../scripts/browser.js';
import { openLine } from './support/network.js';
import { useProcesses } from './support/processes.js';

const { startGame } = useProcesses();

let browser, server, line;
const errors = [];

beforeAll(async () => {
  server = await startGame({ COLYSEUS_LATENCY: '150' });
  line = await openLine(Number(server.port));
  browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] });
});

afterAll(async () => {
  await browser?.close();
  line?.close();
});

/** A page with a pad, which the spec works through `window.pad`. */
async function openTab(url) {
  const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => errors.push(error));
  await page.addInitScript(`
    window.pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [pad];
  `);
  await page.goto(url);
  await page.getByText('Input answered').waitFor();
  return page;
}

const OTHER = '[...session.room.state.players.values()].find((player) => player !== session.player)';

/** Waits until the canvas has this colour in the middle of the other player. */
function untilDrawn(page, colour) {
  return page.waitForFunction(`{
    const { x, y } = session.placeOf(${OTHER});
    String(document.querySelector('canvas').getContext('2d').getImageData(2 * x, 2 * y, 1, 1).data) === '${colour},255';
  }`);
}

it('is played in two tabs, by keyboard and by pad, through a lost connection', async () => {
  const yam = await openTab(server.url);
  const pea = await openTab(line.url);
  await yam.getByText('Pea: 0').waitFor();
  await pea.getByText('Pea (you): 0').waitFor();
  await untilDrawn(pea, '244,144,113');

  // Yam runs over the hill, off the edge and round again, jumping until it has a coin.
  await yam.keyboard.down('ArrowRight');
  await pea.waitForFunction(`${OTHER}.x > 720`);
  while (await yam.evaluate('session.player.score === 0')) await yam.keyboard.press('Space', { delay: 100 });
  await yam.keyboard.up('ArrowRight');
  await pea.getByText(/Yam: [1-9]/).waitFor();

  line.cut();
  await pea.getByText('Connecting…').waitFor();
  line.mend();
  await pea.getByText('Input answered').waitFor();

  await pea.evaluate('pad.axes[0] = 1');
  await yam.waitForFunction(`${OTHER}.x > 720`);

  await pea.goto('about:blank');
  await yam.getByText(/Pea: /).waitFor({ state: 'detached' });
  await server.stop();
  await yam.getByText('The connection is lost').waitFor();
  expect(errors).toEqual([]);
}, 180_000);
