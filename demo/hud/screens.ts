import type { Screen } from '../shell/flow.js';
import type { Game } from '../shell/Game.js';
import type { Scene } from '../shell/Scene.js';
import { byId, element, setText } from './dom.js';

/** The title, pause and game-over cards, with the scene menu. Each scene's URL is its id after a #. */
export function mountScreens(game: Game, scenes: Record<string, Scene>): void {
  const { flow } = game;
  const links = Object.entries(scenes).map(([id, scene]) => {
    const link = element('a', { href: `#${id}`, title: scene.goal }, scene.title);
    // The link to the scene in the address bar changes no URL, so nothing else would close the card.
    link.addEventListener('click', () => link.hash === location.hash && game.Load(scene));
    game.loaded.On(() => (link.ariaCurrent = String(game.scene === scene)));
    return link;
  });
  byId('scenes').append(...links);

  // The scene also runs behind the title and after it is decided, and neither counts.
  let startedAt = 0;
  let endedAt = 0;
  flow.OnTransition((from, to) => {
    if (from === 'title') startedAt = game.simulation.time;
    if (to === 'ending') endedAt = game.simulation.time;
  });

  function describe(screen: Screen): [heading: string, line: string, button: string] {
    const { scene, simulation } = game;
    const { outcome, coins, maxCoins } = simulation.status;
    if (screen === 'title') return ['Ember', 'A small game, moved by matter-character', 'Play'];
    if (screen === 'pause') return ['Paused', scene.goal, 'Resume'];
    const score = `${maxCoins ? `${coins} of ${maxCoins} coins in ` : ''}${(endedAt - startedAt).toFixed(1)} seconds`;
    return [outcome === 'won' ? 'Well done!' : 'Game over', score, 'Play again'];
  }

  function show(): void {
    const screen = flow.CurrentStateID;
    const [heading, line, button] = describe(screen);
    document.body.dataset.screen = screen;
    byId('card').hidden = screen === 'play' || screen === 'ending';
    setText('heading', heading);
    setText('line', line);
    setText('go', button);
  }
  flow.OnTransition(show);

  game.loaded.On(() => {
    startedAt = 0;
    setText('scene-title', game.scene.title);
    // A new element starts the fade again.
    byId('goal').replaceChildren(element('span', {}, game.scene.goal));
    show();
  });
  byId('go').onclick = () => (flow.CurrentStateID === 'over' ? game.Load(game.scene) : flow.Switch('play'));
  byId('menu-button').onclick = () => flow.Switch(flow.CurrentStateID === 'pause' ? 'play' : 'pause');
}
