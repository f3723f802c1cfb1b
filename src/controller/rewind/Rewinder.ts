import type Matter from 'matter-js';
import { fail } from '../../core/errors.js';
import type { Undo } from '../../core/undo.js';
import { backdatePairs } from '../../world/matter/pairs.js';
import { EngineArchive } from '../../world/matter/rewind/EngineArchive.js';
import type { CharacterSystem, StepEvent } from '../CharacterSystem.js';
import { SavedCharacter } from './SavedCharacter.js';

/** Saves one engine, and sees to it that a restore from within one of its steps does no harm. */
export class Rewinder {
  private readonly archive: EngineArchive;
  /** A restore since the latest step ended, if any. */
  private latest: { undo: Undo; wasInStep: boolean } | undefined = undefined;
  /** Whether that came after the solver had begun. */
  private isSpoiled = false;

  constructor(
    private readonly engine: Matter.Engine,
    private readonly system: CharacterSystem,
  ) {
    this.archive = new EngineArchive(engine);
  }

  save(): Undo {
    const { engine, system, archive } = this;
    const { world } = system;
    this.checkNotSolving();
    system.hooks.keepOn();
    this.noteMoves();
    const wasInStep = engine.timing.timestamp !== system.timestamp;
    const undoMatter = archive.save();
    const undoIndex = world.save();
    const undoSystem = system.saveCast();
    const characters = system.characters.map((data) => new SavedCharacter(world, data));

    const undo = (): void => {
      this.isSpoiled ||= system.isSolving;
      system.stopSolving();
      system.hooks.keepOn();
      archive.readLists();
      this.noteMoves();
      undoMatter();
      undoIndex();
      undoSystem();
      for (const character of characters) character.restore();
      this.latest = { undo, wasInStep };
    };
    return undo;
  }

  /** A step that was restored in `beforeUpdate` goes on, with the time that it read before. */
  beforeSolve({ timestamp, delta }: StepEvent): void {
    const { engine, system, archive, latest } = this;
    archive.readLists();
    // Characters look at the level as they step. With none, a door could open and shut unseen between two saves.
    if (system.characters.length === 0) archive.bodies.readStill();
    this.isSpoiled = false;
    if (!latest || timestamp === engine.timing.timestamp) return;
    engine.timing.lastDelta = delta;
    if (!latest.wasInStep) engine.timing.timestamp += delta;
    backdatePairs(engine, timestamp - 2 * delta);
  }

  /** Returns false if the step was restored half way through, and so has been undone. */
  afterUpdate(): boolean {
    const { engine, latest, isSpoiled } = this;
    const { timing } = engine;
    if (isSpoiled) latest!.undo();
    else if (latest) backdatePairs(engine, timing.timestamp - timing.lastDelta);
    this.latest = undefined;
    this.isSpoiled = false;
    return !isSpoiled;
  }

  private noteMoves(): void {
    for (const { body } of this.system.world.mobile) if (body.isStatic) this.archive.bodies.noteMove(body);
  }

  private checkNotSolving(): void {
    if (!this.system.isSolving) return;
    // A listener that throws leaves its step unfinished for good. That must not refuse every later call.
    this.system.isSolving = false;
    fail(
      'save the world',
      'Matter is half way through a step',
      'Save between steps: from a collision listener, set a flag, and save once Engine.update has returned.',
    );
  }
}
