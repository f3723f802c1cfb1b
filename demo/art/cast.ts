import { fox, type Look } from './critter.js';
import { type Brush, CREAM, GOLD, INK, line, oval, pivot, shape, slab } from './paint.js';

const STEEL = '#d5dcf0';
const WOOD = '#8a5a44';

/** Paints a weapon that points along +x from its grip, held a little below level. */
function weapon(draw: (brush: Brush) => void): Look['held'] {
  return (brush) => pivot(brush, 0, 0, 0.2, () => draw(brush));
}

function sword(length: number, blade: string): Look['held'] {
  return weapon((brush) => {
    shape(brush, `M3-2 H${length - 4} L${length} 0 L${length - 4} 2 H3Z`, blade, 1.1);
    shape(brush, slab(2, -4.5, 2.6, 9, 1.3), GOLD, 1.1);
  });
}

export const hero: Look = { ...fox, held: sword(23, CREAM) };

export const guard: Look = {
  coat: '#8f9bc4',
  scarf: '#ffd15c',
  ears: 'round',
  hat(brush) {
    shape(brush, 'M-10-8 Q-9-19 0-19 Q9-19 10-8Z', '#3d4f9e', 1.3);
    shape(brush, slab(-14, -9.5, 29, 3.5, 1.7), '#5468c4', 1.3);
    shape(brush, oval(3, -13.5, 2.2), GOLD);
  },
  held: weapon((brush) => {
    shape(brush, slab(-12, -1.1, 36, 2.2, 1), WOOD, 1);
    shape(brush, 'M22 0 L25-3.5 L33 0 L25 3.5Z', STEEL, 1.1);
  }),
};

export const knight: Look = {
  coat: '#8b93b8',
  scarf: '#e8566d',
  ears: 'none',
  hat(brush) {
    shape(brush, 'M-1-12 Q-4-24-18-17 Q-11-16-8-9Z', '#e8566d', 1.3);
    shape(brush, 'M-13 9 V-2 Q-13-13 0-13 Q13-13 13.5-3 L16.5 4 L12 10Z', STEEL, 1.3);
    line(brush, 'M0-2.5 H12', INK, 3.4);
    line(brush, 'M5-2.5 h.1 M10-2.5 h.1', '#ff8f6b', 2);
    line(brush, 'M5 4 v3 M9 4 v3 M-7-6 Q-6-9-3-10', '#8b93b8', 1.3);
  },
  held: sword(30, STEEL),
};

export const boss: Look = {
  coat: '#6b4a8f',
  scarf: '#c2304f',
  ears: 'none',
  hat(brush) {
    shape(brush, 'M-9-8 Q-20-8-18-21 Q-14-14-6-12Z M9-8 Q20-8 18-21 Q14-14 6-12Z', CREAM, 1.2);
    shape(brush, 'M-7-9 L-8-19 L-3.5-14.5 L0-21 L3.5-14.5 L8-19 L7-9Z', GOLD, 1.2);
    shape(brush, 'M7 8 L9.5 2.5 L11 8Z', '#fff', 0.8);
    line(brush, 'M-2-6 l5 2 M11-6 l-5 2', INK, 1.5);
  },
  held: weapon((brush) => {
    shape(brush, slab(-4, -1.3, 24, 2.6, 1), WOOD, 1);
    shape(brush, slab(17, -8, 11, 16, 2.5), '#a58bb0', 1.2);
    line(brush, 'M18.5 0 H26.5', GOLD, 2.5);
  }),
};

export const hunter: Look = {
  coat: '#4b4660',
  scarf: '#b6ff5c',
  ears: 'pointed',
  tail: true,
  hat(brush) {
    shape(brush, 'M-13-4 L12-5 L12.5 0.5 L-13 2Z', '#c2304f', 1);
    shape(brush, 'M-2-3.5 L3.5-1.5 L-1 0.3Z M11-3.8 L6-1.5 L10.5 0Z', '#b6ff5c');
  },
  held: weapon((brush) => shape(brush, 'M1-2 Q14-1 21-11 Q21 5 1 2Z', '#d9ffb0', 1.1)),
};

export const companion: Look = { coat: '#fbe3ef', scarf: '#ff8fb1', ears: 'long' };
