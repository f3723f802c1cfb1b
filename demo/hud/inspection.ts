import Matter from 'matter-js';
import { InputController, type ReplayPlayer, type Vector } from 'matter-character';
import { type Inspector, mountInspector } from 'matter-character/inspector';
import type { Actor } from '../level/Simulation.js';
import type { Action } from '../player/actions.js';
import { hasCard } from '../shell/flow.js';
import type { Game } from '../shell/Game.js';
import type { Setup } from '../shell/replays.js';
import type { Scene } from '../shell/Scene.js';
import { byId } from './dom.js';
import { closeSettings } from './sheet.js';

/** The inspector is given about this many characters to save and watch in a step, however large the crowd. */
const CHARACTERS_A_STEP = 30;

function subjectsOf({ brain, fsm }: Actor): NonNullable<Actor['brain']>[] {
  return brain ? [brain, fsm] : [fsm];
}

/** Opens the inspector on a character that is clicked, and on the next one when I is pressed. */
export function mountInspection(game: Game, scenes: Record<string, Scene>): void {
  const { flow } = game;
  const keys = new InputController({ actions: { Inspect: { keys: ['KeyI'] } }, gamepad: false });
  const pointer = byId('inspected');
  let inspected: Actor | undefined;

  function mount(actor: Actor): Inspector {
    const { run, scene } = game;
    const { actors } = run.simulation;
    const id = Object.keys(scenes).find((id) => scenes[id] === scene);
    const setup: Setup = { scene: id, checks: 'scene', edition: run.edition };
    return mountInspector(subjectsOf(actor), {
      title: actor.name,
      others: actors.length <= CHARACTERS_A_STEP ? actors.map(subjectsOf) : [],
      tick: (dt) => game.Tick(dt),
      parts: [run],
      saveEvery: Math.ceil(actors.length / CHARACTERS_A_STEP),
      replay: {
        input: run.tape,
        state: () => run.ReadState(),
        stateCovers: run.checksAll ? undefined : 'the player',
        setup,
        load: playReplay,
      },
      onClose: close,
    });
  }

  function inspect(actor: Actor): void {
    inspected = actor;
    if (game.inspector) return game.inspector.Show(subjectsOf(actor), { title: actor.name });
    closeSettings();
    // A card gives way, and the scene stays as still as it was.
    const paused = hasCard(flow.CurrentStateID);
    if (paused) flow.Switch('play');
    game.inspector = Object.assign(mount(actor), { paused });
    document.body.classList.add('inspecting');
  }

  /** A replay plays on without it. */
  function close(): void {
    game.inspector?.Unmount();
    game.inspector = inspected = undefined;
    document.body.classList.remove('inspecting');
  }

  function inspectNext(): void {
    const { actors, player } = game.simulation;
    inspect(inspected ? actors[(actors.indexOf(inspected) + 1) % actors.length] : (player ?? actors[0]));
  }

  function playReplay(player: ReplayPlayer<Action>): void {
    const id = String((player.setup as Setup | undefined)?.scene);
    if (!Object.hasOwn(scenes, id))
      throw new Error('Cannot load the replay: it is of no scene of this game.');
    history.replaceState(null, '', `#${id}`);
    game.Load(scenes[id], player);
  }

  game.picked.On(inspect);
  byId('inspect').onclick = () => (inspected ? close() : inspectNext());
  flow.OnTransition((_, to) => to === 'title' && close());
  sharePause(game);
  game.loaded.On(() => {
    if (!inspected) return;
    const { actors, player } = game.simulation;
    inspected = actors.find(({ name }) => name === inspected!.name) ?? player ?? actors[0];
    game.inspector?.Unmount();
    game.inspector = mount(inspected);
  });
  game.drawn.On(() => {
    if (keys.ConsumePress('Inspect') && flow.CurrentStateID !== 'title') inspectNext();
    if (!inspected) return;
    const { x, y } = topOf(game, inspected);
    pointer.style.translate = `${x}px ${y}px`;
  });
}

/** The pause card pauses the inspector, and gives way as soon as that plays, steps or scrubs. */
function sharePause(game: Game): void {
  const { flow } = game;
  let pausedAt = 0;
  flow.OnTransition((from, to) => {
    pausedAt = game.simulation.time;
    if (game.inspector && (from === 'pause' || to === 'pause')) game.inspector.paused = to === 'pause';
  });
  game.polled.On(() => {
    const { inspector, simulation } = game;
    if (!inspector || flow.CurrentStateID !== 'pause') return;
    const { paused } = inspector;
    if (paused && simulation.time === pausedAt) return;
    flow.Switch('play');
    inspector.paused = paused;
  });
}

/** The point above a character's head, on the screen. */
function topOf({ stage }: Game, actor: Actor): Vector {
  const { centre, radius } = stage.Outline(actor);
  return Matter.Vector.add(centre, { x: 0, y: -radius });
}
