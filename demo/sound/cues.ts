import { StateID, type Vector } from 'matter-character';
import { Battle } from '../combat/Battle.js';
import type { Simulation } from '../level/Simulation.js';
import { Cave } from '../scenes/cave/Cave.js';
import { Rollback } from '../scenes/rollback/Rollback.js';
import type { Cue } from './tunes.js';

/** All in a scene that makes a sound when it changes. */
export interface Audible {
  state?: string;
  outcome?: 'won' | 'lost';
  coins: number;
  hearts: number;
  flags: number;
  isRecovering: boolean;
  isSlashing: boolean;
  enemyHealth: number;
  isCarrying: boolean;
  isRumbling: boolean;
  rungAt?: number;
  lastKick?: Vector;
}

const cuesByState: Partial<Record<string, Cue>> = {
  [StateID.CharacterJump]: 'jump',
  WallJump: 'jump',
  DoubleJump: 'spin',
  Dash: 'dash',
  Swim: 'splash',
  LedgeGrab: 'grab',
  Swing: 'grab',
};
const GROUNDED: readonly (string | undefined)[] = [StateID.CharacterIdle, StateID.CharacterWalk];

export function listenTo(simulation: Simulation): Audible {
  const { player, status, recovery, checkpoints = [] } = simulation;
  const battle = simulation instanceof Battle ? simulation : undefined;
  const cave = simulation instanceof Cave ? simulation : undefined;
  const arena = simulation instanceof Rollback ? simulation.peers[0].arena : undefined;
  return {
    state: (player?.legs ?? player?.fsm)?.CurrentStateID,
    outcome: status.outcome,
    coins: arena?.race.scores[0] ?? status.coins ?? 0,
    hearts: status.hearts ?? 0,
    flags: checkpoints.filter(({ reached }) => reached).length,
    isRecovering: Boolean(recovery?.shareLeft),
    isSlashing: battle?.player.sword.CurrentStateID === 'Slash',
    enemyHealth: battle?.enemies.reduce((sum, { fighter }) => sum + fighter.health, 0) ?? 0,
    isCarrying: cave?.crate.isCarried ?? false,
    isRumbling: cave?.boulder.isPerched === false,
    rungAt: cave?.bell.rungAt,
    lastKick: arena?.lastKick,
  };
}

/** The sounds of one step. Like a view it only reads the scene, so a replay sounds as its run did. */
export function cuesBetween(before: Audible, now: Audible): Cue[] {
  if (now.outcome && !before.outcome) return [now.outcome];
  if (now.hearts < before.hearts) return [now.isRecovering ? 'fall' : 'hurt'];
  const cues: (Cue | false | undefined)[] = [
    now.state !== before.state && cuesByState[now.state ?? ''],
    before.state === StateID.CharacterFall && GROUNDED.includes(now.state) && 'land',
    now.coins > before.coins && 'coin',
    now.flags > before.flags && 'flag',
    now.isSlashing && !before.isSlashing && 'slash',
    now.enemyHealth < before.enemyHealth && 'hit',
    now.isCarrying !== before.isCarrying && (now.isCarrying ? 'grab' : 'slash'),
    now.isRumbling && !before.isRumbling && 'rumble',
    now.rungAt !== before.rungAt && 'bell',
    now.lastKick !== before.lastKick && 'hit',
  ];
  return cues.filter((cue) => typeof cue === 'string');
}
