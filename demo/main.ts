import { Application } from 'pixi.js';
import { mountControls } from './hud/controls.js';
import { mountInspection } from './hud/inspection.js';
import { mountLinkSettings } from './hud/link.js';
import { mountReadouts } from './hud/readouts.js';
import { mountScreens } from './hud/screens.js';
import { mountSettings } from './hud/settings.js';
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
  mountReadouts(game);
  mountSettings(game);
  mountControls(game);
  mountLinkSettings(game);
  mountInspection(game, scenes);

  function openSceneInUrl(): void {
    const id = location.hash.slice(1);
    const isKnown = Object.hasOwn(scenes, id);
    game.Load(isKnown ? scenes[id] : scenes.meadow);
    game.flow.Switch(isKnown ? 'play' : 'title');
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
