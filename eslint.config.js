import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** A folder of `src` may import only those after it. */
const layers = [
  'inspector',
  'pixi',
  'phaser',
  'navigation',
  'moves',
  'levels',
  'replay',
  'wire',
  'character',
  'input',
  'controller',
  'world',
  'geometry',
  'animation',
  'behavior',
  'fsm',
  'core',
];
const withoutMatter = ['geometry', 'animation', 'behavior', 'fsm', 'core'];

function layerRules(layer, index) {
  const above = [...layers.slice(0, index), 'index\\.js', 'demo'];
  const patterns = [
    { regex: `^(\\.\\./)+(${above.join('|')})(/|$)`, message: 'Imports point down the layers, never up.' },
    { regex: '^matter-character', message: 'Inside src, import by relative path.' },
  ];
  if (layer !== 'pixi') patterns.push({ regex: '^pixi\\.js', message: 'Only src/pixi loads Pixi.' });
  patterns.push({
    regex: '^phaser',
    allowTypeImports: layer === 'phaser',
    message: 'Phaser does not load in Node. Only src/phaser imports it, and only its types.',
  });
  if (withoutMatter.includes(layer))
    patterns.push({ regex: '^matter-js', message: 'This layer loads no Matter.' });
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default tseslint.config(
  { ignores: ['**/dist', 'site', 'coverage', '.cache', 'docs/reference'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.jest } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.ts', 'demo/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a seed, so that runs repeat.' },
        { object: 'Date', property: 'now', message: 'Take time from the caller, so that runs repeat.' },
        {
          object: 'performance',
          property: 'now',
          message: 'Take time from the caller, so that runs repeat.',
        },
      ],
    },
  },
  ...layers.map(layerRules),
  {
    files: ['src/**'],
    ignores: ['src/world/matter/copies.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          paths: [
            {
              name: 'matter-js',
              allowTypeImports: true,
              message: "Call Matter from world/matter, through the engine's own copy.",
            },
          ],
        },
      ],
    },
  },
  {
    files: ['demo/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '^(\\.\\./)+src/', message: 'The demo imports the package by name, as a user does.' },
          ],
        },
      ],
    },
  },
);
