/** One level of an LDtk project, or a whole world. */
export interface LevelChoice {
  label: string;
  /** What `loadLDtk` is told. */
  options: { world?: string; level?: string };
}

interface World {
  identifier?: string;
  levels: { identifier: string }[];
  worlds?: World[];
}

/** Each world as a whole, and then its levels. The first is what `loadLDtk` gives by default. */
export function levelChoicesOf(projectText: string): LevelChoice[] {
  try {
    const project = JSON.parse(projectText) as World;
    return (project.worlds?.length ? project.worlds : [project]).flatMap(choicesIn);
  } catch {
    // The loader says what is wrong with a damaged project.
    return [];
  }
}

function choicesIn({ identifier: world, levels }: World): LevelChoice[] {
  const prefix = world ? `${world}: ` : '';
  const each = levels.map(({ identifier: level }) => ({ label: prefix + level, options: { world, level } }));
  return levels.length > 1 ? [{ label: `${prefix}All levels`, options: { world } }, ...each] : each;
}
