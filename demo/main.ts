import { Application } from 'pixi.js';
import { mountClicks } from './hud/clicks.js';
import { mountControls } from './hud/controls.js';
import { setText } from './hud/dom.js';
import { mountInspection } from './hud/inspection.js';
import { mountMaps } from './hud/maps.js';
import { mountMenu } from './hud/menu.js';
import { mountNavigationLegend } from './hud/navigationLegend.js';
import { mountReadouts } from './hud/readouts.js';
import { mountScreens } from './hud/screens.js';
import { mountSettings } from './hud/settings.js';
import { mountSheet } from './hud/sheet.js';
import { mountSound } from './hud/sound.js';
import { mountTaps } from './hud/taps.js';
import { scenes } from './scenes/index.js';
import { Bakery } from './shell/Bakery.js';
import { hasCard } from './shell/flow.js';
import { Game } from './shell/Game.js';

async function start(): Promise<void> {
  const app = new Application();
  await app.init({
    canvas: document.querySelector('canvas')!,
    antialias: devicePixelRatio < 2,
    autoDensity: true,
    background: '#2a1b3d',
  });

  const game = new Game(app);
  mountScreens(game, scenes);
  mountMenu(game);
  mountReadouts(game);
  mountSettings(game);
  mountNavigationLegend(game);
  mountControls(game);
  mountClicks(game);
  mountSound(game);
  mountSheet();
  mountTaps();
  // The menu's scenes, and the user's own map once there is one.
  const playable = { ...scenes };
  const offerMaps = mountMaps(game, playable);
  mountInspection(game, playable);

  function openSceneInUrl(): void {
    const id = location.hash.slice(1);
    const isKnown = Object.hasOwn(playable, id);
    game.Load(isKnown ? playable[id] : scenes.meadow);
    game.flow.Switch(isKnown ? 'play' : 'title');
    if (id === 'map' && !isKnown) offerMaps();
  }
  openSceneInUrl();

  // Scenes are chosen on a card, so that is the time to bake for them.
  const bakery = new Bakery();
  game.drawn.On(() => hasCard(game.flow.CurrentStateID) && bakery.Start());
  addEventListener('hashchange', async () => {
    const { hash } = location;
    const job = bakery.JobFor(hash.slice(1));
    setText('map-banner', job ? 'Loading…' : '');
    if (job) await job;
    if (location.hash !== hash) return;
    setText('map-banner', '');
    openSceneInUrl();
  });

  // For the browser's console, and for the specs.
  Object.assign(window, { game });
}

start().catch((error: unknown) => {
  document.body.textContent = `The game could not start. ${String(error)}`;
  throw error;
});
