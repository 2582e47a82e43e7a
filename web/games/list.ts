import type { GameCard } from "#web/play/contract.ts";
import { gunfightCard } from "./gunfight/card.ts";
import { runForYourLifeCard } from "./run-for-your-life/card.ts";
import { skirmishCard } from "./skirmish/card.ts";
import { tearsLikeRainCard } from "./tears-like-rain/card.ts";
import { townRaidCard } from "./town-raid/card.ts";

export const CARDS: readonly GameCard[] = [
  tearsLikeRainCard,
  townRaidCard,
  gunfightCard,
  runForYourLifeCard,
  skirmishCard,
];

export const cardOf = (id: string | undefined): GameCard | undefined => CARDS.find((card) => card.id === id);
