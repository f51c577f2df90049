// Runs the computer's program (wasm/worker) beside the page, and reports when it cannot start or has stopped.
{{.GoRuntime}}
(async () => {
  try {
    const go = new Go();
    const response = await fetch("{{.Worker.Name}}");
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
    await go.run(instance);
  } finally {
    postMessage({ kind: "failed" });
  }
})();
