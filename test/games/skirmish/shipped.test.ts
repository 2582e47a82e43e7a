import { testBots } from "./shipped.ts";

testBots(16);
