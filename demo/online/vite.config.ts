import { defineConfig } from 'vite';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  // With this, one `vite build` makes both the page and the programs for Node.
  builder: {},
  environments: {
    client: { build: { outDir: 'dist/page', chunkSizeWarningLimit: 1000 } },
    ssr: {
      build: {
        outDir: 'dist/node',
        rolldownOptions: {
          input: { server: 'server/main.ts', bench: 'bench/run.ts', benchServer: 'bench/server.ts' },
        },
      },
    },
  },
});
