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
    const connection = await resultOf(request);
    connection.onclose = () => this.open(); // the site's data was cleared, or the browser lost its connection
    connection.onversionchange = () => connection.close();
    const store = connection.transaction("values").objectStore("values");
    const keys = store.getAllKeys();
    const values = store.getAll();
    await completionOf(store);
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
    await completionOf(store);
    this.#note(keys.map((key, i) => [key, requests[i].result ?? null]));
  }

  #note(changes) {
    for (const [key, value] of changes) {
      if (value === null) this.values.delete(key);
      else this.values.set(key, value);
    }
  }

  // change puts all of the changes on the disk, or none.
  async change(changes) {
    await this.#commit(this.#begin("readwrite", { durability: "strict" }), changes);
  }

  // changeWhenAlone is change for what choose returns. It calls that only once no other tab can write,
  // so that a value which was removed meanwhile does not come back.
  async changeWhenAlone(choose) {
    const store = this.#begin("readwrite", { durability: "strict" });
    await resultOf(store.get(""));
    await this.#commit(store, choose());
  }

  // remove takes keys out of memory at once, and then off the disk. A browser allows that also when the disk is full.
  async remove(keys) {
    const changes = new Map(keys.map((key) => [key, null]));
    this.#note(changes);
    await this.#commit(this.#begin("readwrite"), changes);
  }

  async #commit(store, changes) {
    try {
      for (const [key, value] of changes) {
        if (value === null) store.delete(key);
        else store.put(value, key);
      }
    } catch (error) {
      store.transaction.abort();
      throw error;
    }
    store.transaction.commit?.(); // without a further word from the page, which may be closing
    await completionOf(store);
    this.#note(changes);
    this.#otherTabs?.postMessage([...changes.keys()]);
  }
}

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function completionOf({ transaction }) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("The transaction was cancelled", "AbortError"));
  });
}
