import type { Game } from '../shell/Game.js';
import { isOfOlderEdition } from '../shell/replays.js';
import { byId, element, setText } from './dom.js';

const TRANSITIONS_SHOWN = 4;

function shorten(id: string): string {
  return id.replace(/^Character/, '');
}

/** What the player must know now, if anything. */
function noticeOf({ run, simulation: { status, recovery }, inspector }: Game): string {
  if (run.replay?.firstDifference !== undefined && isOfOlderEdition(run.replay.setup))
    return 'This replay is of an older version, whose moves differ.';
  if (recovery?.shareLeft) return 'Ouch! One heart lost';
  // The inspector keeps the last card away.
  if (inspector && status.outcome) return status.outcome === 'won' ? 'Well done!' : 'Game over';
  return run.replay && !inspector ? 'This is a replay. Restart from the menu to play.' : '';
}

/** Hearts, coins, tick time, notices, and the player's state with its last transitions. */
export function mountReadouts(game: Game): void {
  const log = byId('transitions');
  game.loaded.On(() => {
    const { player } = game.simulation;
    byId('machine').hidden = !player;
    log.replaceChildren();
    for (const machine of [player?.fsm, player?.legs]) {
      machine?.OnTransition((from, to) => {
        if (player?.controller.isResimulating) return;
        log.prepend(element('li', {}, `${shorten(from)} → ${shorten(to)}`));
        log.children[TRANSITIONS_SHOWN]?.remove();
      });
    }
  });

  game.drawn.On(() => {
    const { player, actors, status, recovery } = game.simulation;
    const { hearts = 0, maxHearts = 0, coins, maxCoins } = status;
    const left = Math.max(0, hearts);
    setText('hearts', '♥'.repeat(left));
    setText('hearts-lost', '♥'.repeat(maxHearts - left));
    setText('coins', maxCoins ? `${coins} / ${maxCoins}` : '');
    const state = player?.fsm.CurrentStateID ?? '';
    setText('state', shorten(state === 'Alive' && player?.legs ? player.legs.CurrentStateID : state));
    // The inspector has a list of its own, which follows its rewinds.
    if (game.inspector) log.replaceChildren();
    const cast = actors.length > 1 ? `${actors.length.toLocaleString('en')} characters · ` : '';
    setText('tick', `${cast}${game.tickTime.toFixed(1)} ms a tick`);
    setText('notice', noticeOf(game));
    const shareLeft = recovery?.shareLeft ?? 0;
    byId('ouch').hidden = shareLeft === 0;
    byId('ouch').style.opacity = String(shareLeft);
  });
}
