// Runs the computer's program (wasm/worker) beside the page, and reports when it cannot start or has stopped.
{{.GoRuntime}}
{{.SIMD}}
(async () => {
  try {
    const go = new Go();
    const download = async (name, integrity) => (await fetch(name, { integrity })).arrayBuffer();
    const [program, weights] = await Promise.all([download("{{.Worker.Name}}"), download("{{.Weights.Name}}", "{{.Weights.Integrity}}")]);
    self.weights = new Uint8Array(weights);
    await go.run(await instantiateWithSIMD(program, go.importObject));
  } finally {
    postMessage({ kind: "failed" });
  }
})();
