import type { GameCard } from "./screens.ts";

export const CARDS: readonly GameCard[] = [];

export const cardOf = (id: string | undefined): GameCard | undefined => CARDS.find((card) => card.id === id);
