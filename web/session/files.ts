import { type GameFile, makeGameFile } from "#shared/room/files/game-file.ts";
import { download } from "#web/app/download.ts";
import { fileOf } from "./games.ts";
import type { Session } from "./session.ts";

/** How long a dying connection may hold up what this phone could show by itself. */
const PATIENCE = 10_000;

/** The game as this phone's own record has it. */
export const ownFile = ({ game, replica }: Session): GameFile =>
  makeGameFile(game, replica().room, replica().items, false);

/** The referee's file, or with no signal this phone's own. */
export const bestFile = (session: Session): Promise<GameFile> =>
  session.room().nearby
    ? Promise.resolve(ownFile(session))
    : fileOf(session.id, PATIENCE).catch(() => ownFile(session));

export const nameOfFile = (file: GameFile): string => `${file.game}-${file.seal.slice(0, 6)}`;

export const saveGameFile = (file: GameFile): void =>
  download(`${nameOfFile(file)}.sandtable.json`, "application/json", JSON.stringify(file));
