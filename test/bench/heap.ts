import { on, once } from "node:events";
import { WebSocket } from "ws";

/** The bytes of data that the Worker's JavaScript can still reach, by a heap snapshot from workerd's inspector. */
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
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    // Compiled code is shared by all rooms, and comes and goes as V8 sees fit.
    if (types[type][nodes[node + type]] !== "code") bytes += nodes[node + size];
  }
  return bytes;
}
