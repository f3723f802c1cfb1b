import type { Game } from '../shell/Game.js';
import { byId, element, setText } from './dom.js';

const TRANSITIONS_SHOWN = 4;

function shorten(id: string): string {
  return id.replace(/^Character/, '');
}

/** Hearts, coins, tick time, and the player's state with its last transitions. */
export function mountReadouts(game: Game): void {
  const log = byId('transitions');
  game.loaded.On(() => {
    const { player } = game.simulation;
    byId('machine').hidden = !player;
    log.replaceChildren();
    player?.fsm.OnTransition((from, to) => {
      log.prepend(element('li', {}, `${shorten(from)} → ${shorten(to)}`));
      log.children[TRANSITIONS_SHOWN]?.remove();
    });
  });

  game.drawn.On(() => {
    const { player, actors, status } = game.simulation;
    const { hearts = 0, maxHearts = 0, coins, maxCoins } = status;
    const left = Math.max(0, hearts);
    setText('hearts', '♥'.repeat(left));
    setText('hearts-lost', '♥'.repeat(maxHearts - left));
    setText('coins', maxCoins ? `${coins} / ${maxCoins}` : '');
    setText('state', player ? shorten(player.fsm.CurrentStateID) : '');
    const cast = actors.length > 1 ? `${actors.length.toLocaleString('en')} characters · ` : '';
    setText('tick', `${cast}${game.tickTime.toFixed(1)} ms a tick`);
  });
}
