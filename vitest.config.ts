import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,tools}/*/{src,test}/**/*.test.ts"],
    // Suites start browsers and processes; no test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Built packages run as Node loads them, not through Vite's much slower module runner.
    server: { deps: { external: [/[\\/]packages[\\/][^\\/]+[\\/]dist[\\/]/] } },
  },
});
