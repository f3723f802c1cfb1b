import { defineConfig } from 'vite';

export default defineConfig({ resolve: { tsconfigPaths: true }, build: { chunkSizeWarningLimit: 1000 } });
