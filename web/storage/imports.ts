import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { DBSchema } from "idb";
import { same } from "#shared/engine/same.ts";
import { listed } from "#shared/engine/words.ts";
import type { GameFile } from "#shared/room/files/game-file.ts";
import { isFinished } from "#shared/room/files/moments.ts";
import { Database, STORAGE } from "./database.ts";

/** What is listed of an imported game, without reading its file. */
export interface Import {
  id: string;
  game: string;
  seal: string;
  line: string;
  at: number;
}

interface ImportsSchema extends DBSchema {
  labels: { key: string; value: Import };
  files: { key: string; value: GameFile };
}

const imports = new Database<ImportsSchema>(`${STORAGE}.imports`, (database) => {
  database.createObjectStore("labels", { keyPath: "id" });
  database.createObjectStore("files");
});

export async function allImports(): Promise<Import[]> {
  const labels = await imports.use((database) => database.getAll("labels"));
  return labels.sort((a, b) => b.at - a.at);
}

export const importedFile = (id: string): Promise<GameFile | undefined> =>
  imports.use((database) => database.get("files", id));

/** Keeps a file, and returns its id. The same file is kept once, and a different one never replaces it. */
export async function keepImport(file: GameFile): Promise<string> {
  for (const { id, seal } of await allImports()) {
    if (seal === file.seal && same(await importedFile(id), file)) return id;
  }
  const id = bytesToHex(randomBytes(8));
  const line = `${listed(file.seats.map(({ name }) => name))} · ${isFinished(file) ? "finished" : "unfinished"}`;
  await imports.use((database) => {
    const transaction = database.transaction(["labels", "files"], "readwrite");
    return Promise.all([
      transaction.done,
      transaction.objectStore("files").put(file, id),
      transaction.objectStore("labels").put({ id, game: file.game, seal: file.seal, line, at: Date.now() }),
    ]);
  });
  return id;
}

export async function forgetImport(id: string): Promise<void> {
  await imports.use((database) => Promise.all([database.delete("labels", id), database.delete("files", id)]));
}
