import { toMermaid } from 'matter-character';

/** Every transition of a machine and those nested in it, read from its diagram. */
export function transitionsOf(machine) {
  const diagram = toMermaid(machine);
  const names = new Map([...diagram.matchAll(/state "(.+)" as (\w+)/g)].map(([, name, key]) => [key, name]));
  const pathOf = (key) =>
    (key.includes('_') ? `${pathOf(key.replace(/_\d+_\d+$/, ''))}/` : '') + names.get(key);
  return [...diagram.matchAll(/(\w+) --> (\w+)/g)].map(
    ([, from, to]) => `${pathOf(from)} → ${names.get(to)}`,
  );
}

/**
 * Makes two specs for each transition, and one that fails if `all` has a transition that `cases` lacks.
 * A case has `from`, which sets up an arena in the source state, and a `when` and a `not`: [words, action].
 */
export function specifyTransitions(all, cases) {
  it('has a spec for every transition', () => {
    expect(Object.keys(cases).sort()).toEqual([...all()].sort());
  });

  for (const [name, { from, when, not }] of Object.entries(cases)) {
    const [source, target] = name.split(' → ');
    const isFromAny = source === 'any state';

    const run = (action) => {
      const arena = from();
      if (!isFromAny) expect(`${arena.state}/`).toMatch(new RegExp(`^${source}/`));
      arena.transitions.length = 0;
      action(arena);
      return arena.transitions.filter((each) => (isFromAny ? each.endsWith(` → ${target}`) : each === name));
    };
    it(`${name} ${when[0]}`, () => expect(run(when[1])).toHaveLength(1));
    it(`no ${name} ${not[0]}`, () => expect(run(not[1])).toEqual([]));
  }
}

/** A case for a timer: it has not fired just before, and has just after. */
export function after(seconds, from, slack = 0.05) {
  return {
    from,
    when: [`after ${seconds} s`, (arena) => arena.wait(seconds + slack)],
    not: ['any sooner', (arena) => arena.wait(seconds - slack)],
  };
}

/** The case for `any state → Dead`. */
export function death(from) {
  return {
    from,
    when: ['when its health is gone', (arena) => arena.hit(arena.npc.fighter.health).wait(2)],
    not: ['while it has any left', (arena) => arena.hit(arena.npc.fighter.health - 1).wait(2)],
  };
}
