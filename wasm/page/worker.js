// Runs the computer's program (wasm/worker) beside the page, and reports when it cannot start or has stopped.
{{.GoRuntime}}
(async () => {
  try {
    const go = new Go();
    const download = async (name, integrity) => (await fetch(name, { integrity })).arrayBuffer();
    const [program, weights] = await Promise.all([download("{{.Worker.Name}}"), download("{{.Weights.Name}}", "{{.Weights.Integrity}}")]);
    self.weights = new Uint8Array(weights);
    const { instance } = await WebAssembly.instantiate(program, go.importObject);
    await go.run(instance);
  } finally {
    postMessage({ kind: "failed" });
  }
})();
