// Runs one part in a process of its own, so that none inherits another's heap, and sends its rows to the command.
const [file, measure] = process.argv.slice(2);
process.on("disconnect", () => process.exit(1));
setTimeout(() => {
  throw new Error(`${file} has been waiting for ten minutes`);
}, 600_000);
const rows = await (await import(`./${file}`))[measure]();
process.send(rows, () => process.exit(0));
