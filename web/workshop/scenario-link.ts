import { fromBase64UrlEncoded, toBase64UrlEncoded } from "lib0/buffer";
import { SCENARIO_BOUNDS, type ScenarioFile } from "#shared/room/files/scenario-file.ts";
import { measureJson } from "#shared/room/protocol/json.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";

const CUT_SHORT = "This link is cut short or damaged. Ask for it again, or for the scenario as a file.";

/** The scenario itself, deflated, to follow a "#". So a link never changes, and needs no server. */
export async function makeScenarioHash(file: ScenarioFile): Promise<string> {
  const deflated = new Blob([JSON.stringify(file)]).stream().pipeThrough(new CompressionStream("deflate"));
  return toBase64UrlEncoded(new Uint8Array(await new Response(deflated).arrayBuffer()));
}

async function inflate(hash: string): Promise<string> {
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > LIMITS.table) stream.error(new RangeError("too large"));
      else stream.enqueue(chunk);
    },
  });
  try {
    const deflated = new Blob([fromBase64UrlEncoded(hash.replace(/^#/, "")).slice()]).stream();
    const inflated = deflated.pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped);
    return await new Response(inflated).text();
  } catch {
    throw new Error(size > LIMITS.table ? `That scenario is over ${LIMITS.table / 1024} KB.` : CUT_SHORT);
  }
}

/** The JSON in a link, not yet checked against any schema. It throws a sentence for the player. */
export async function parseScenarioHash(hash: string): Promise<unknown> {
  const text = await inflate(hash);
  const size = measureJson(text, SCENARIO_BOUNDS);
  if (!size.ok) throw new Error(`That scenario is past a limit: ${size.why}.`);
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(CUT_SHORT);
  }
}

/** The page that shows a scenario, or the lab with it loaded. */
export const scenarioPath = async (page: "scenario" | "lab", file: ScenarioFile): Promise<string> =>
  `/${page}#${await makeScenarioHash(file)}`;
