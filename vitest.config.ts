import { defineConfig } from "vitest/config";

const ENDING = process.env.SOAK ? "soak.ts" : "test.ts";
/** Tests in these folders start no server or browser, so they can share their modules. */
const PURE = `test/{board,engine,games,lab,mechanics,room,skirmish,space}/**/*.${ENDING}`;

// Time limits only catch a hang: no test asserts a speed.
const limits = {
  testTimeout: process.env.SOAK ? 3_600_000 : 240_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 60_000, interval: 50 } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...limits,
          name: "product",
          include: [`test/**/*.${ENDING}`],
          exclude: [PURE, "**/node_modules"],
        },
      },
      { test: { ...limits, name: "rules", include: [PURE], isolate: false } },
    ],
  },
});
