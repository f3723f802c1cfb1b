import type Matter from 'matter-js';
import { NavMesh, type NavMeshOptions } from 'matter-character/navigation';

/** Gives a level its mesh, once its bodies are in the engine. `NavMesh.Bake` is one. */
export type MeshSource = (engine: Matter.Engine, options: NavMeshOptions) => NavMesh;

/** What `Export` gave for each level that has been baked, here or in the worker. */
export const meshTexts = new Map<string, string>();

/** For a level that always starts the same. The first run imports too, so that it is just like a restart. */
export function bakedOnce(name: string): MeshSource {
  return (engine, options) => {
    if (!meshTexts.has(name)) meshTexts.set(name, NavMesh.Bake(engine, options).Export());
    return NavMesh.Import(engine, meshTexts.get(name)!, options);
  };
}
