import { testBalance, testBots } from "./shipped.ts";

testBalance(1000);
testBots(400);
