import { defineConfig } from 'vite';

const source = decodeURIComponent(new URL('../src', import.meta.url).pathname).replace(/^\/(?=\w:)/, '');

export default defineConfig({
  // Relative links let the site work from any sub-path.
  base: './',
  resolve: {
    alias: [
      { find: /^matter-character$/, replacement: `${source}/index.ts` },
      { find: /^matter-character\/(\w+)$/, replacement: `${source}/$1/index.ts` },
    ],
  },
  build: {
    outDir: '../site',
    emptyOutDir: true,
    chunkSizeWarningLimit: 1500,
    // The inspector shows tasks and guards by the names of their classes and functions.
    rolldownOptions: { output: { keepNames: true } },
  },
});
