// Which levels of a project are loaded, and where each lies.
import { show } from '../../core/errors.js';
import type { Vector } from '../../geometry/Vector.js';
import { failIn } from '../Files.js';
import { checkNumbers } from './checkNumbers.js';
import type { LevelData, Project, World } from './format.js';

export interface PlacedLevel {
  level: LevelData;
  /** Its top left. */
  origin: Vector;
}

export function chooseLevels(
  path: string,
  project: Project,
  name?: string,
  worldName?: string,
): PlacedLevel[] {
  const all = project.worlds?.length ? project.worlds : [project];
  const worlds = worldName === undefined ? all : all.filter((world) => nameOf(world) === worldName);
  if (worlds.length === 0)
    failIn(path, `it has no world ${show(worldName)}`, `Worlds: ${list(all.map(nameOf))}.`);
  for (const { identifier, pxWid, pxHei, worldX = 0, worldY = 0, worldDepth = 0 } of worlds.flatMap(
    ({ levels }) => levels,
  ))
    checkNumbers(path, `level ${show(identifier)}`, { pxWid, pxHei, worldX, worldY, worldDepth });
  if (name === undefined) return layOut(path, worlds[0]);

  const isNamed = ({ identifier, iid }: LevelData): boolean => identifier === name || iid === name;
  const homes = worlds.filter(({ levels }) => levels.some(isNamed));
  if (homes.length === 1) return [{ level: homes[0].levels.find(isNamed)!, origin: { x: 0, y: 0 } }];
  if (homes.length > 1)
    failIn(
      path,
      `several worlds have a level ${show(name)}`,
      `Give the option world: ${list(homes.map(nameOf))}.`,
    );
  failIn(path, `it has no level ${show(name)}`, `Levels: ${levelsOf(worlds)}.`);
}

/** A linear layout is only an order, so its levels are put edge to edge. */
function layOut(path: string, world: World): PlacedLevel[] {
  const levels = world.levels.filter(({ worldDepth = 0 }) => worldDepth === 0);
  if (levels.length === 0)
    failIn(path, 'it has no level at depth 0', `Give the option level: ${levelsOf([world])}.`);
  // The oldest versions had no layouts.
  const layout = world.worldLayout ?? 'LinearHorizontal';
  const next = { x: 0, y: 0 };
  return levels.map((level) => {
    const origin = layout.startsWith('Linear') ? { ...next } : { x: level.worldX!, y: level.worldY! };
    if (layout === 'LinearVertical') next.y += level.pxHei;
    else next.x += level.pxWid;
    return { level, origin };
  });
}

function nameOf({ identifier = 'World' }: World): string {
  return identifier;
}

function levelsOf(worlds: readonly World[]): string {
  return list(worlds.flatMap(({ levels }) => levels.map(({ identifier }) => identifier)));
}

function list(names: readonly string[]): string {
  return names.map(show).join(', ');
}
