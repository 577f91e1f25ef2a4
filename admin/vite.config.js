import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  logLevel: 'warn',
  build: {
    outDir: '../dist/admin',
    emptyOutDir: true,
    reportCompressedSize: false,
    // GraphiQL's editor is large, and loads only with its page. A test holds the first page to its budget.
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
  },
});
