import { on, once } from "node:events";
import { WebSocket } from "ws";

/** The bytes that the Worker's JavaScript can still reach, by a heap snapshot from workerd's inspector. */
export async function heapOf(inspectorPort) {
  const socket = new WebSocket(`ws://127.0.0.1:${inspectorPort}/core:user:sandtable`);
  await once(socket, "open");
  socket.send(JSON.stringify({ id: 1, method: "HeapProfiler.takeHeapSnapshot" }));
  let text = "";
  for await (const [data] of on(socket, "message")) {
    const { id, params } = JSON.parse(data);
    if (id === 1) break;
    text += params?.chunk ?? "";
  }
  socket.close();
  await once(socket, "close");
  const { snapshot, nodes } = JSON.parse(text);
  const fields = snapshot.meta.node_fields;
  let bytes = 0;
  for (let at = fields.indexOf("self_size"); at < nodes.length; at += fields.length) bytes += nodes[at];
  return bytes;
}
