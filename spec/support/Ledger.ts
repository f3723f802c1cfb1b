import Matter from 'matter-js';

const words = { collisionStart: 'start', collisionActive: 'active', collisionEnd: 'end' };

/** Takes down Matter's events for one body, and throws at any that is out of turn. */
export class Ledger {
  /** `{ word, part, pair }`, with the pair as it was at the time. `part` is the other body's. */
  entries = [];
  /** The pairs that have started and not ended, by the other part. */
  open = new Map();

  constructor(engine, body) {
    Matter.Events.on(engine, Object.keys(words).join(' '), ({ name, pairs }) => {
      if (pairs.length === 0) throw new Error(`A ${name} with no pairs.`);
      for (const pair of pairs) {
        if (pair.bodyA === body) this.#note(words[name], pair.bodyB, pair);
        if (pair.bodyB === body) this.#note(words[name], pair.bodyA, pair);
      }
    });
  }

  /** The starts and ends with a body, or with any. */
  story(body) {
    return this.about(body)
      .map(({ word }) => word)
      .filter((word) => word !== 'active');
  }

  about(body) {
    return this.entries.filter(({ part }) => !body || part.parent === body);
  }

  #note(word, part, pair) {
    if (this.open.get(part) !== (word === 'start' ? undefined : pair))
      throw new Error(`Out of turn, or with another pair: ${word} with ${part.label} ${part.id}.`);
    if (pair.isActive !== (word !== 'end')) throw new Error(`isActive is ${pair.isActive} at ${word}.`);
    if (word === 'end') this.open.delete(part);
    else this.open.set(part, pair);
    const { normal, supports } = pair.collision;
    const collision = {
      ...pair.collision,
      normal: { ...normal },
      supports: supports.map((at) => at && { ...at }),
    };
    this.entries.push({ word, part, pair: { ...pair, collision } });
  }
}

/** A ledger of a game's character. */
export const ledgerOf = ({ engine, controller }) => new Ledger(engine, controller.body);

/** Takes down a controller's own events as `[event, body]`, and throws at any that is out of turn. */
export function diaryOf({ controller }) {
  const diary = { entries: [], touching: new Set(), inside: new Set() };
  const follow = (begin, end, open) => {
    for (const event of [begin, end]) {
      controller[event](({ body }) => {
        if (open.has(body) !== (event === end)) throw new Error(`Out of turn: ${event} with ${body.id}.`);
        open[event === end ? 'delete' : 'add'](body);
        diary.entries.push([event, body]);
      });
    }
  };
  follow('OnContact', 'OnContactEnd', diary.touching);
  follow('OnTrigger', 'OnTriggerExit', diary.inside);
  diary.story = (body) => diary.entries.filter((entry) => entry[1] === body).map(([event]) => event);
  return diary;
}
