import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: [process.env.SOAK ? "test/**/*.soak.ts" : "test/**/*.test.ts"],
    // Time limits only catch a hang: no test asserts a speed.
    testTimeout: process.env.SOAK ? 3_600_000 : 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000, interval: 50 } },
    maxWorkers: 2,
  },
});
