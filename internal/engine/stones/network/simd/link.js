// Instantiates a Go program, and beside it the vector code that works in its memory, where the browser has SIMD.
async function instantiateWithSIMD(program, imports) {
  let vector;
  // Each module needs the other to exist, so the calls pass through here.
  const simd = {
    available: () => vector !== undefined,
    update: (a, b, c, d, e) => vector.update(a, b, c, d, e),
    undo: (a, b, c, d, e) => vector.undo(a, b, c, d, e),
    rate: (a, b, c, d, e, f) => vector.rate(a, b, c, d, e, f),
    forward: (a, b, c, d, e) => vector.forward(a, b, c, d, e),
  };
  const { instance } = await WebAssembly.instantiate(program, { ...imports, simd });
  const code = Uint8Array.from(atob("MODULE"), (c) => c.charCodeAt(0));
  if (WebAssembly.validate(code)) {
    vector = (await WebAssembly.instantiate(code, { go: instance.exports })).instance.exports;
  }
  return instance;
}
