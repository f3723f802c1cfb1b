// These need a browser or a fresh install, so they run only when named: `jest spec/browser`.
const leftOut = ['browser', 'online', 'package', 'phaser'].filter(
  (suite) => !process.argv.some((argument) => argument.replaceAll('\\', '/').includes(`spec/${suite}`)),
);

// Jest compiles and warms up the package afresh for each file, which takes longer than most files' specs do.
// So a plain `npm test` loads them all into a few suites. With any argument, each file runs alone.
const together = process.env.npm_lifecycle_event === 'test' && process.argv.length === 2;

export default {
  roots: ['<rootDir>/spec'],
  testMatch: [together ? '**/*.suite.ts' : '**/*.spec.ts'],
  testPathIgnorePatterns: ['/node_modules/', ...leftOut.map((suite) => `<rootDir>/spec/${suite}/`)],
  // Simulations are long, and a busy machine must not fail them.
  testTimeout: 60_000,
  // By default Jest leaves a core idle, which on two is half the machine.
  maxWorkers: '100%',
  transform: { '\\.m?[jt]s$': '<rootDir>/scripts/jest-transform.js' },
  // These ship as ES modules only.
  transformIgnorePatterns: [
    '/node_modules/(?!(delaunator|earcut|robust-predicates|tinyqueue|clipper2-ts|@kninnug|rou3)/)',
  ],
  // For spec/online, which imports Colyseus.
  modulePaths: ['<rootDir>/demo/online/node_modules'],
  moduleNameMapper: {
    '^matter-character$': '<rootDir>/src/index.ts',
    '^matter-character/(.*)$': '<rootDir>/src/$1/index.ts',
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
  // Global lookups are slow inside Jest's sandbox, and the simulations make millions of them.
  sandboxInjectedGlobals: ['Math', 'Number', 'Infinity', 'Object', 'Array', 'Date'],
};
