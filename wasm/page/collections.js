// Keeps collections of games in a database of their own, which is opened only when one is wanted and never read whole.

const collections = {
  keys: async () => resultOf((await collectionStore("readonly")).getAllKeys()),
  read: async (key) => resultOf((await collectionStore("readonly")).get(key)),
  // Makes all of a Map's changes, or none. Each waits for the one before, so that frames are drawn between them.
  async change(changes) {
    const store = await collectionStore("readwrite");
    const write = async () => {
      for (const [key, bytes] of changes) {
        let request;
        try {
          request = bytes === null ? store.delete(key) : store.put(bytes, key);
        } catch (error) {
          store.transaction.abort();
          throw error;
        }
        await resultOf(request);
      }
    };
    await Promise.all([write(), completionOf(store)]);
  },
};

// A closed connection lasts until its transaction ends, so none is kept that could be lost, or block another tab.
async function collectionStore(mode) {
  const request = indexedDB.open("fiverow-collections", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("values");
  const connection = await resultOf(request);
  const store = connection.transaction("values", mode).objectStore("values");
  connection.close();
  return store;
}
