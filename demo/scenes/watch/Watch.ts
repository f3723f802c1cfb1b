import type { NavMesh } from 'matter-character/navigation';
import { Battle } from '../../combat/Battle.js';
import { Guard } from '../../enemies/Guard.js';
import { Hunter } from '../../enemies/Hunter.js';
import { blockBodies, cell, cellsOf, edgeBodies, HEDGE_HEIGHT } from '../../level/cells.js';
import { addCoin } from '../../level/coins.js';
import type { Marker } from '../../level/Course.js';
import { bakedOnce } from '../../level/meshes.js';
import type { PlayerInput } from '../../player/actions.js';

// # hedge   L hedge with a lamp   . path   P player   H hunter
export const map = [
  '#####L#######L#####',
  '#     #     #     #',
  '# ... # .H. # ... #',
  '# .#. # ... # .#. #',
  '# ...    .    ... #',
  '#  .  #  .  #  .  #',
  '##L.###L . L###.L##',
  '#  .............  #',
  '#        .        #',
  '#     ## . ##     #',
  '#  #     .     #  #',
  '#     L  P  L     #',
  '###################',
];

const rounds = [
  [cell(2, 2), cell(4, 2), cell(4, 4), cell(2, 4)],
  [cell(16, 4), cell(14, 4), cell(14, 2), cell(16, 2)],
  [cell(6, 7), cell(9, 7), cell(13, 7)],
];

/** How long a fallen enemy's coin lies before it can be taken, so that it is seen to drop. */
const DROP_SECONDS = 0.5;

/** The top-down game: three guards and a hunter each carry a coin, which gives back a heart. */
export class Watch extends Battle {
  readonly mesh: NavMesh;
  readonly guards: Guard[];
  readonly hunter: Hunter;
  /** One for each enemy, in the same order. */
  readonly coins: Marker[];

  constructor(input: PlayerInput) {
    super(input, cellsOf(map, 'P')[0], 'top-down');
    const { engine, player } = this;
    // A hop that clears a shockwave, but not a hedge, where no guard could follow.
    Object.assign(player.tuning, { walkSpeed: 140, runSpeed: 200, jumpHeight: 22, gravity: 500 });
    player.moves.doubleJump.enabled = false;
    for (const body of [...blockBodies(map, '#L', HEDGE_HEIGHT), ...edgeBodies(map)]) this.AddBody(body);

    this.mesh = bakedOnce('watch')(engine, { view: 'top-down' });
    this.guards = rounds.map((round, seed) =>
      this.AddEnemy(new Guard(engine, this.mesh, round[0], round, seed)),
    );
    this.hunter = this.AddEnemy(new Hunter(engine, this.mesh, cellsOf(map, 'H')[0], Math.PI / 2));

    this.coins = this.enemies.map(({ controller, fighter }) => {
      const isLoose = (): boolean => fighter.isDead && fighter.sinceHit > DROP_SECONDS;
      const coin = addCoin(this, controller.position, [player.controller], {
        isLoose,
        onTaken: () => player.fighter.Heal(1),
      });
      this.Add({ Update: () => (coin.position = controller.position) });
      return coin;
    });
  }

  protected isWon(): boolean {
    return this.coins.every(({ reached }) => reached);
  }
}
