import { colourOf, nameOf } from './cast.js';
import type { Session } from './Session.js';

const scores = document.getElementById('scores')!;
const status = document.getElementById('status')!;

export function showStatus(text: string): void {
  if (status.textContent !== text) status.textContent = text;
}

export function statusOf({ isLive, room, corrections }: Session): string {
  if (!isLive) return 'Connecting…';
  return `Input answered in ${Math.round(room.clock.smoothedRtt())} ms · Corrections: ${corrections}`;
}

export function showScores({ room, player: own }: Session): void {
  const ranking = [...room.state.players.values()].sort((a, b) => b.score - a.score || a.number - b.number);
  scores.replaceChildren(
    ...ranking.map((player) => {
      const item = document.createElement('li');
      item.textContent = `${nameOf(player)}${player === own ? ' (you)' : ''}: ${player.score}`;
      item.style.color = colourOf(player);
      return item;
    }),
  );
}
