import { transformSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const page = readFileSync(join(__dirname, '../../docs/state-machines.md'), 'utf8');
const pairs = [...page.matchAll(/```ts\n((?:(?!```).)*)```\n\n```mermaid\n(.*?)\n?```/gs)];

it('has a sample before each diagram in the manual', () => {
  expect(pairs.length).toBeGreaterThan(0);
  expect(page.match(/```mermaid/g)).toHaveLength(pairs.length);
});

it.each(pairs.map(([, sample, diagram], index) => [index + 1, sample, diagram]))(
  'diagram %i in the manual is what its sample draws',
  (_number, sample, diagram) => {
    const module = { exports: {} };
    const { code } = transformSync(sample, { loader: 'ts', format: 'cjs' });
    new Function('module', 'require', code)(module, jest.requireActual);
    expect(diagram).toBe(module.exports.diagram);
  },
);
