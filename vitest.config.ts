import { defineConfig } from "vitest/config";

const ENDING = process.env.SOAK ? "soak.ts" : "test.ts";
/** Tests in these folders start no server or browser, so they can share their modules. */
const PURE = `test/{board,engine,games,lab,mechanics,room,skirmish,space}/**/*.${ENDING}`;

const common = {
  tags: [{ name: "long", description: "Left to `npm run soak`, to keep `npm test` under ten minutes" }],
  // Time limits only catch a hang: no test asserts a speed.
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
          ...common,
          name: "product",
          include: [`test/**/*.${ENDING}`],
          exclude: [PURE, "**/node_modules"],
        },
      },
      { test: { ...common, name: "rules", include: [PURE], isolate: false } },
    ],
  },
});
