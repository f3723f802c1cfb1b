import type { CharacterTuning } from '../../../character/tuning.js';
import type { Vector } from '../../../geometry/Vector.js';
import type { MoveID } from '../../../moves/shared/Move.js';
import type { BakeSettings } from '../../BakeSettings.js';
import { pushAlong } from '../../pace.js';
import { distance, distanceToBox } from '../../shapes/plane.js';
import type { Steps } from '../../steps.js';
import { beginCrossing, cross } from '../Crossing.js';
import { GAITS, isBorne, lean } from '../gaits.js';
import type { Move } from '../Move.js';
import type { Piece } from '../terrain/Piece.js';
import type { Terrain } from '../terrain/Terrain.js';
import { timeInAir } from '../traversals/ballistics.js';
import { enableOnly, movesWithOnly } from './abilities.js';
import { Stage } from './Stage.js';

/** Seconds allowed for a move, beyond falling through its course and going round it at this share of a walk. */
const SPARE_TIME = 3;
const SLOWEST_PACE = 0.2;
/** About how many microseconds it takes to set a stage, and to add a piece to it. */
const SETTING_UP = 40;
const ADDING = 8;

const idleStages = new WeakMap<BakeSettings, Stage>();

/** The conditions of one try. */
export interface Take {
  dt: number;
  /** The speed to the right at the start. */
  speed: number;
  /** Where an agent's may differ from the mesh's. */
  tuning?: CharacterTuning;
  moves?: readonly MoveID[];
  /** Whether it must do without the air moves that it is not said to need. */
  isBare?: boolean;
}

/** Has the real character try a move among copies of some pieces. If it succeeds, returns the points that it passed. */
export function* rehearse(
  move: Move,
  take: Take,
  pieces: readonly Piece[],
  terrain: Terrain,
): Steps<Vector[] | undefined> {
  const { settings, abilities } = terrain;
  // It is taken while in use, since this may pause.
  const stage = idleStages.get(settings) ?? new Stage(settings, { x: 0, y: 0 }, abilities.actions);
  idleStages.delete(settings);
  stage.reset(move.start, take.tuning);
  const rehearsal = new Rehearsal(stage, move, take, pieces, settings);
  yield SETTING_UP + ADDING * pieces.length;
  const succeeds = yield* rehearsal.performs();
  idleStages.set(settings, stage);
  return succeeds ? rehearsal.arc.slice(1) : undefined;
}

class Rehearsal {
  readonly arc: Vector[];
  private readonly hazards: Piece[];
  private readonly timeLimit: number;

  constructor(
    private readonly stage: Stage,
    private readonly move: Move,
    private readonly take: Take,
    private readonly pieces: readonly Piece[],
    { tuning }: BakeSettings,
  ) {
    const { start, course } = move;
    enableOnly(this.stage.machine, take.isBare ? movesWithOnly(move.needs) : take.moves);
    this.arc = [start];
    // One that it is already in, it is on its way out of.
    this.hazards = pieces.filter(({ deadly }) => deadly && !deadly.contains(start));
    const [across, down] = [course.maxX - course.minX, course.maxY - course.minY];
    this.timeLimit =
      SPARE_TIME + (across + down) / (SLOWEST_PACE * tuning.walkSpeed) + 2 * timeInAir(down, 1, tuning);
  }

  *performs(): Steps<boolean> {
    // A stair is too short to stop on, and need not be.
    const mayGoOn = this.isStep && this.take.speed === 0;
    return (yield* this.findsItsFeet()) && (yield* this.crosses()) && (mayGoOn || (yield* this.stops()));
  }

  private get isStep(): boolean {
    return this.move.kind === 'walk' || this.move.kind === 'crawl';
  }

  private *findsItsFeet(): Steps<boolean> {
    const { stage, move } = this;
    const { controller } = stage;
    // It has to duck before the ceiling is put in.
    const crawls = move.gait === 'crawl';
    const overhead = (piece: Piece): boolean => crawls && piece.isWall && piece.solid!.contains(move.start);
    const addAll = (pieces: Piece[]): void => stage.add(pieces.map(({ outline }) => outline));
    addAll(this.pieces.filter((piece) => !overhead(piece)));
    const { height } = controller;
    if (crawls) lean(stage, GAITS.crawl.lean);
    const isReady = (): boolean =>
      move.gait === 'walk' ? isBorne(stage) : crawls ? controller.height < height : stage.state === 'Swim';
    while (!isReady()) if (!(yield* this.step()) || controller.time > SPARE_TIME / 6) return false;
    if (crawls) addAll(this.pieces.filter(overhead));
    controller.velocity = { x: this.take.speed, y: 0 };
    return true;
  }

  private *crosses(): Steps<boolean> {
    const { move, stage } = this;
    const crossing = beginCrossing(move);
    for (;;) {
      const result = cross(move, crossing, stage, this.take.dt);
      if (result !== 'going') return result === 'done';
      if (!(yield* this.step()) || (this.isStep && !this.isHeldUp)) return false;
    }
  }

  /** Arriving is not enough: it must be able to stay. */
  private *stops(): Steps<boolean> {
    this.stage.input.Set('Jump', false);
    pushAlong(this.stage, 0);
    while (this.stage.isBraking) {
      if (!(yield* this.step()) || !this.isHeldUp) return false;
    }
    return true;
  }

  private get isHeldUp(): boolean {
    return this.stage.controller.MaintainingGround() || this.stage.state === 'Swim';
  }

  /** Returns false once it is out of time, off its course, or at a hazard. */
  private *step(): Steps<boolean> {
    const { stage, arc } = this;
    const { controller } = stage;
    const before = stage.centre;
    yield stage.step(this.take.dt);
    const { centre } = stage;
    if (distance(centre, arc[arc.length - 1]) > controller.width / 2) arc.push(centre);
    const stoop = 2 * (controller.position.y - centre.y);
    // A step that lands is bent, so the straight line is not all that it has passed.
    const isMet = ({ deadly, outline }: Piece): boolean =>
      stage.triggered.has(outline) || deadly!.crossing(before, centre, 0, stoop) !== undefined;
    if (this.hazards.some(isMet)) return false;
    return controller.time < this.timeLimit && distanceToBox(this.move.course, centre) === 0;
  }
}
