// Keeps values in IndexedDB, with a copy of them all in memory, so that the game can read them without waiting.
// Changes are a Map from each key to its new value, or to null to remove it.

class Database {
  values = new Map();
  #connection = null; // set once values is loaded
  #opening = null;
  #otherTabs = globalThis.BroadcastChannel && new BroadcastChannel("fiverow");

  constructor() {
    this.#otherTabs?.addEventListener("message", ({ data: keys }) => this.#reread(keys).catch(console.warn));
    // A page that comes back from the browser's history has missed those messages.
    addEventListener("pageshow", (e) => e.persisted && this.open());
  }

  get isOpen() {
    return this.#connection !== null;
  }

  // open connects and loads all values. It never fails: where IndexedDB is blocked, isOpen stays false.
  open() {
    this.#opening ??= this.#connect().catch(console.warn).finally(() => this.#opening = null);
    return this.#opening;
  }

  async #connect() {
    const request = indexedDB.open("fiverow", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("values");
    const connection = await new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    connection.onclose = () => this.open(); // the site's data was cleared, or the browser lost its connection
    connection.onversionchange = () => connection.close();
    const store = connection.transaction("values").objectStore("values");
    const keys = store.getAllKeys();
    const values = store.getAll();
    await completion(store);
    const loaded = values.result;
    this.values = new Map(keys.result.map((key, i) => [key, loaded[i]]));
    this.#connection?.close();
    this.#connection = connection;
  }

  #begin(mode, options) {
    try {
      return this.#connection.transaction("values", mode, options).objectStore("values");
    } catch (error) {
      this.open(); // for the next try
      throw error;
    }
  }

  async #reread(keys) {
    await this.#opening;
    const store = this.#begin("readonly");
    const requests = keys.map((key) => store.get(key));
    await completion(store);
    this.#note(keys.map((key, i) => [key, requests[i].result ?? null]));
  }

  #note(changes) {
    for (const [key, value] of changes) {
      if (value === null) this.values.delete(key);
      else this.values.set(key, value);
    }
  }

  // change puts all of the changes that choose returns on the disk, or none.
  // It calls choose only once no other tab can write, so a value that was removed meanwhile does not come back.
  async change(choose) {
    const store = this.#begin("readwrite", { durability: "strict" });
    let changes, thrown;
    store.get("").onsuccess = () => {
      try {
        changes = choose();
        for (const [key, value] of changes) {
          if (value === null) store.delete(key);
          else store.put(value, key);
        }
      } catch (error) {
        thrown = error;
        store.transaction.abort();
      }
    };
    await completion(store).catch((error) => Promise.reject(thrown ?? error));
    this.#note(changes);
    this.#otherTabs?.postMessage([...changes.keys()]);
  }

  // remove takes keys out of memory at once, and then off the disk. A browser allows that also when the disk is full.
  async remove(keys) {
    const changes = keys.map((key) => [key, null]);
    this.#note(changes);
    const store = this.#begin("readwrite");
    for (const key of keys) store.delete(key);
    store.transaction.commit?.(); // the page may be closing
    await completion(store);
    this.#note(changes); // a change that was under way may have brought them in
    this.#otherTabs?.postMessage(keys);
  }
}

function completion({ transaction }) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("The transaction was cancelled", "AbortError"));
  });
}
