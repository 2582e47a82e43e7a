import { digestOf } from "#shared/engine/facts.ts";
import type { ScenarioFile } from "#shared/room/files/scenario-file.ts";
import { storageWords } from "#web/storage/database.ts";
import { library, type SavedScenario } from "#web/storage/library.ts";

const orWords = (fault: unknown): never => {
  throw new Error(`${storageWords(fault)} Export the scenario to keep it.`);
};

/** The latest first. */
export async function myScenarios(): Promise<SavedScenario[]> {
  const saved = await library.use((database) => database.getAll("scenarios"));
  return saved.sort((a, b) => b.at - a.at);
}

/** Each version is kept beside the others, so saving never writes over anything. */
export async function saveScenario(file: ScenarioFile): Promise<void> {
  const saved = {
    id: `${file.game}/${file.name}/${digestOf([file.scenario as object])}`,
    at: Date.now(),
    file,
  };
  await library.use((database) => database.put("scenarios", saved)).catch(orWords);
  void navigator.storage?.persist?.();
}

export async function forgetScenario(id: string): Promise<void> {
  await library.use((database) => database.delete("scenarios", id)).catch(orWords);
}
