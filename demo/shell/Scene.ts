import type { NavMesh } from 'matter-character/navigation';
import type { Container } from 'pixi.js';
import type { Simulation } from '../level/Simulation.js';
import type { Action, PlayerInput } from '../player/actions.js';
import type { Camera, Shot } from './Camera.js';
import type { Interpolator, Placement } from './Interpolator.js';

/** A scene is a simulation, which runs anywhere, and a view, which only reads it. */
export interface Scene<S extends Simulation = Simulation> {
  title: string;
  /** One sentence: what to do here. */
  goal: string;
  /** The actions that get a key hint and a touch button, besides the stick. */
  actions: readonly (Action | 'Jump' | 'Run')[];
  /** What its colours mean, in a scene that is drawn plainly. */
  legend?: Record<string, string>;
  /** For a replay of an older edition, it leaves out what has been added since. */
  createSimulation(input: PlayerInput, edition: number): S;
  createView(simulation: S): SceneView;
}

export interface SceneView {
  /** In world coordinates, seen through the camera. */
  readonly world: Drawn;
  /** Behind the world, zoomed but not moved: from (0, 0) to (camera.width, camera.height). */
  readonly backdrop?: Drawn;
  /** Over the world, in the debug view only. */
  readonly gizmos?: Drawn;
  /** The mesh that it draws, if any. */
  readonly navigation?: NavigationKey;
  /** Where the camera should look. */
  Aim(frame: Frame): Shot;
}

/** What the legend of a mesh is made from. */
export interface NavigationKey {
  mesh: NavMesh;
  /** Of plain ground, if that is not the gizmos' own. */
  color?: number;
  /** Those of its dearer ground. */
  costs?: number[];
  /** Whether it is drawn outside the debug view too. */
  isAlwaysShown?: boolean;
}

/** What a view needs to draw one picture. */
export interface Frame {
  /** Scene time, between two steps. */
  time: number;
  /** Scene time since the last picture: 0 while paused or rewinding. */
  dt: number;
  camera: Camera;
  /** Whether the debug view is on. */
  debug: boolean;
  /** Whether to draw every link of a mesh, or only those near the path. */
  showsAllLinks: boolean;
  /** Where to draw a body or a character. */
  place(subject: Parameters<Interpolator['Place']>[0]): Placement;
}

/** A display object that follows the simulation. */
export type Drawn = Container & { Draw(frame: Frame): void };
