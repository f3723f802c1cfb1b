import Matter from 'matter-js';
import { InputController, ReplayPlayer, type Vector } from 'matter-character';
import { mountInspector } from 'matter-character/inspector';
import type { Actor } from '../level/Simulation.js';
import type { Action } from '../player/actions.js';
import type { Game } from '../shell/Game.js';
import { stateOf } from '../shell/replays.js';
import type { Scene } from '../shell/Scene.js';
import { byId } from './dom.js';

/** Snapshots are spaced out so as to save about this many characters a step, however large the crowd. */
const CHARACTERS_A_STEP = 30;

/** Opens the inspector on a character that is clicked, and on the next one when I is pressed. */
export function mountInspection(game: Game, scenes: Record<string, Scene>): void {
  const keys = new InputController({ actions: { Inspect: { keys: ['KeyI'] } } });
  const pointer = byId('inspected');
  let inspected: Actor | undefined;

  function inspect(actor: Actor): void {
    const { simulation, scene, inspector } = game;
    const paused = inspector?.paused ?? false;
    inspector?.Unmount();
    inspected = actor;
    game.inspector = mountInspector(actor.brain ? [actor.brain, actor.fsm] : actor.fsm, {
      title: actor.name,
      tick: (dt) => game.Tick(dt),
      parts: [simulation],
      saveEvery: Math.ceil(simulation.actors.length / CHARACTERS_A_STEP),
      replay: {
        input: game.tape,
        state: () => stateOf(simulation),
        setup: { scene: Object.keys(scenes).find((id) => scenes[id] === scene) },
        load: playReplay,
      },
      onClose: close,
    });
    game.inspector.paused = paused;
    document.body.classList.add('inspecting');
  }

  function close(): void {
    game.inspector?.Unmount();
    game.inspector = inspected = undefined;
    document.body.classList.remove('inspecting');
    // Only the inspector plays replays.
    if (game.tape instanceof ReplayPlayer) game.Load(game.scene);
  }

  function inspectNext(): void {
    const { actors, player } = game.simulation;
    inspect(inspected ? actors[(actors.indexOf(inspected) + 1) % actors.length] : (player ?? actors[0]));
  }

  function playReplay(player: ReplayPlayer<Action>): void {
    const id = String((player.setup as { scene?: unknown } | undefined)?.scene);
    if (!Object.hasOwn(scenes, id))
      throw new Error('Cannot load the replay: it is of no scene of this game.');
    history.replaceState(null, '', `#${id}`);
    game.Load(scenes[id], player);
  }

  game.picked.On(inspect);
  byId('inspect').onclick = () => (inspected ? close() : inspectNext());
  game.loaded.On(() => {
    if (!inspected) return;
    const { actors, player } = game.simulation;
    inspect(actors.find(({ name }) => name === inspected!.name) ?? player ?? actors[0]);
    game.inspector!.paused = false;
  });
  game.drawn.On(() => {
    if (keys.ConsumePress('Inspect')) inspectNext();
    if (!inspected) return;
    const { x, y } = topOf(game, inspected);
    pointer.style.translate = `${x}px ${y}px`;
  });
}

/** The point above a character's head, on the screen. */
function topOf({ stage }: Game, actor: Actor): Vector {
  const { centre, radius } = stage.Outline(actor);
  return Matter.Vector.add(centre, { x: 0, y: -radius });
}
