export default {
  roots: ['<rootDir>/spec'],
  testMatch: ['**/*.spec.ts'],
  transform: {
    '\\.[jt]s$': [
      '@swc/jest',
      { jsc: { target: 'es2022', transform: { useDefineForClassFields: false } }, module: { type: 'commonjs' } },
    ],
  },
  // These ship as ES modules only.
  transformIgnorePatterns: ['/node_modules/(?!(delaunator|robust-predicates|tinyqueue|clipper2-ts|@kninnug)/)'],
  moduleNameMapper: {
    '^matter-character$': '<rootDir>/src/index.ts',
    '^matter-character/(.*)$': '<rootDir>/src/$1/index.ts',
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
  // Global lookups are slow inside Jest's sandbox, and the simulations make millions of them.
  sandboxInjectedGlobals: ['Math', 'Number'],
};
