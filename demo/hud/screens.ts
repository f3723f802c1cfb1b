import { hasCard } from '../shell/flow.js';
import type { Game } from '../shell/Game.js';
import type { Run } from '../shell/Run.js';
import type { Scene } from '../shell/Scene.js';
import { byId, element, setText } from './dom.js';

interface Card {
  heading: string;
  line: string;
  /** The first has the highlight. */
  buttons: HTMLElement[];
}

function button(id: string, text: string, onclick: () => void): HTMLElement {
  return element('button', { id, onclick }, text);
}

function verdictOf({ replay, checksAll }: Run): string {
  if (replay?.firstDifference !== undefined)
    return `It differs from the recording from step ${replay.firstDifference}.`;
  if (!replay?.hasChecksums) return 'Nothing was checked: the file has no checksums.';
  return checksAll ? 'It went as recorded.' : 'Only the player was checked, and the rest may differ.';
}

/** The title, pause and game-over cards, with the scene menu. Each scene's URL is its id after a #. */
export function mountScreens(game: Game, scenes: Record<string, Scene>): void {
  const { flow } = game;
  const ids = Object.keys(scenes);

  function open(id: string): void {
    // The scene in the address bar changes no URL, so nothing else would load it.
    if (location.hash === `#${id}`) game.Load(scenes[id]);
    else location.hash = id;
  }

  for (const [id, scene] of Object.entries(scenes)) {
    const link = element('a', { href: `#${id}`, title: scene.goal }, scene.title);
    link.addEventListener('click', () => link.hash === location.hash && open(id));
    game.loaded.On(() => (link.ariaCurrent = String(game.scene === scene)));
    byId('map-offer').before(link);
  }

  // The scene also runs behind the title and after it is decided, and neither counts.
  let startedAt = 0;
  let endedAt = 0;
  game.stepped.On(() => {
    const { time, status } = game.simulation;
    if (flow.CurrentStateID === 'title') startedAt = time;
    if (!status.outcome) endedAt = time;
  });

  function describe(): Card {
    const { scene, run } = game;
    const { outcome, hearts, coins, maxCoins } = run.simulation.status;
    const goOn = (text: string): HTMLElement => button('go', text, () => game.Command('Jump'));
    const nextId = ids[(ids.findIndex((id) => scenes[id] === scene) + 1) % ids.length];
    const next = button('next', 'Next scene', () => open(nextId));

    if (flow.CurrentStateID === 'title') {
      return { heading: 'Ember', line: 'A small game, moved by matter-character', buttons: [goOn('Play')] };
    }
    if (flow.CurrentStateID === 'pause') {
      const restart = button('restart', 'Restart', () => game.Load(scene));
      return {
        heading: 'Paused',
        line: scene.goal,
        buttons: [goOn('Resume'), restart, ...(outcome === 'won' ? [next] : [])],
      };
    }
    if (run.replay) return { heading: 'Replay ended', line: verdictOf(run), buttons: [goOn('Restart')] };

    const line = `${maxCoins ? `${coins} of ${maxCoins} coins in ` : ''}${(endedAt - startedAt).toFixed(1)} seconds`;
    if (outcome === 'lost') return { heading: 'Game over', line, buttons: [goOn('Restart')] };
    const resume = button('resume', 'Resume', () => (game.playsOn = true));
    return {
      heading: 'Well done!',
      line,
      buttons: [next, goOn('Restart'), ...(hearts === 0 ? [] : [resume])],
    };
  }

  function show(): void {
    const isShown = hasCard(flow.CurrentStateID);
    document.body.dataset.screen = flow.CurrentStateID;
    byId('card').hidden = !isShown;
    byId('status').inert = isShown;
    if (!isShown) return;
    const { heading, line, buttons } = describe();
    setText('heading', heading);
    setText('line', line);
    byId('choices').replaceChildren(...buttons);
    buttons[0].focus();
  }
  flow.OnTransition(show);

  game.loaded.On(() => {
    startedAt = 0;
    setText('scene-title', game.scene.title);
    // A new element starts the fade again.
    byId('goal').replaceChildren(element('span', {}, game.scene.goal));
    show();
  });
  byId('menu-button').onclick = () => flow.Switch('pause');
}
