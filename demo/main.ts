import { Application } from 'pixi.js';
import { mountClicks } from './hud/clicks.js';
import { mountControls } from './hud/controls.js';
import { mountInspection } from './hud/inspection.js';
import { mountMaps } from './hud/maps.js';
import { mountMenu } from './hud/menu.js';
import { mountReadouts } from './hud/readouts.js';
import { mountScreens } from './hud/screens.js';
import { mountSettings } from './hud/settings.js';
import { mountSheet } from './hud/sheet.js';
import { mountSound } from './hud/sound.js';
import { mountTaps } from './hud/taps.js';
import { scenes } from './scenes/index.js';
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
  addEventListener('hashchange', openSceneInUrl);
  openSceneInUrl();

  // For the browser's console, and for the specs.
  Object.assign(window, { game });
}

start().catch((error: unknown) => {
  document.body.textContent = `The game could not start. ${String(error)}`;
  throw error;
});
