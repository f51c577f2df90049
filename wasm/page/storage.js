// The game's storage, in two places. localStorage takes a move at once and shows it to every tab, but has little room.
// So what is large goes to the database, and so does all that piles up. What localStorage says of a key comes first.

const storage = (() => {
  // In localStorage, a value's key has the first prefix, which sets it apart from those of other pages on the server.
  // The second marks a key as removed while the database still has it.
  const valuePrefix = "fiverow/", removedPrefix = "fiverow-removed/";
  // Under this prefix stands a value that is on its way to the database, as its difference from one that is there.
  const pendingPrefix = "fiverow-pending/";
  // This key says that the database holds values, which are missing if it does not open.
  const databaseInUse = "fiverow-database";
  const placeholder = "fiverow-placeholder";

  // Sizes are in characters, of which localStorage holds 2.5 to 5 million.
  const large = 250_000;
  const roomForMoves = 250_000;

  // A change stays in localStorage this long after it is in the database, while other tabs read it from there.
  const handoverMillis = 1000;
  // The game tries a refused value each second. The database is spared as large a change for this long.
  const restMillis = 5000;

  const database = new Database();
  const opened = database.open().then(finishPending).catch(console.warn).then(tidySoon);
  let refusal = { size: Infinity, until: 0 };
  let tidyQueued = false;
  locally((local) => local.removeItem(placeholder)); // a page may have been killed while it was there

  const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
  const sizeOf = (changes) => [...changes].reduce((size, [key, value]) => size + key.length + (value?.length ?? 0), 0);
  const inDatabase = (key) => database.values.get(key) ?? null;
  // Settings and the like are changed in place, and the loading screen reads them.
  const staysLocal = (key) => key.endsWith(".txt");

  // locally returns undefined where localStorage is blocked or refuses.
  function locally(use) {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  }

  function localKeys(prefix) {
    return (locally(Object.keys) ?? []).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  // readLocal returns a value, null if the key is marked as removed, or undefined if the database has the last word.
  function readLocal(key) {
    return locally((local) => local.getItem(valuePrefix + key) ?? (local.getItem(removedPrefix + key) ? null : undefined));
  }

  // writeLocal takes what readLocal returns.
  function writeLocal(key, value) {
    if (typeof value === "string") localStorage.setItem(valuePrefix + key, value);
    else localStorage.removeItem(valuePrefix + key);
    if (value === null) localStorage.setItem(removedPrefix + key, "yes");
    else localStorage.removeItem(removedPrefix + key);
  }

  // requireRoom throws unless localStorage can take so many more characters.
  function requireRoom(size) {
    localStorage.setItem(placeholder, " ".repeat(size));
    localStorage.removeItem(placeholder);
  }

  // changeLocal makes all of the changes, or none and throws. Anything more than a move has to leave room for moves.
  function changeLocal(changes) {
    const size = sizeOf(changes), undo = [];
    try {
      if (changes.size > 1 || size > large) requireRoom(size + roomForMoves);
      for (const [key, value] of changes) {
        if (value === null) continue;
        const old = readLocal(key);
        writeLocal(key, value);
        undo.push([key, old]);
      }
    } catch (error) {
      for (const [key, old] of undo.reverse()) writeLocal(key, old);
      throw error;
    }
    for (const [key, value] of changes) if (value === null) remove(key);
    tidySoon();
  }

  // changeDatabase runs a change of some size, unless the database has just refused one as large.
  async function changeDatabase(size, change) {
    if (size >= refusal.size && performance.now() < refusal.until) throw refusal.error;
    try {
      await change();
    } catch (error) {
      refusal = { size, until: performance.now() + restMillis, error };
      throw error;
    }
    markDatabase();
  }

  // bypassLocal makes changes in the database, and then takes away what would hide them.
  async function bypassLocal(changes) {
    const [[onlyKey, onlyValue]] = changes;
    await changeDatabase(sizeOf(changes), () => {
      if (changes.size === 1 && onlyValue) notePending(onlyKey, onlyValue);
      return database.change(changes).finally(() => forgetPending(onlyKey));
    });
    for (const [key, value] of changes) {
      locally(() => writeLocal(key, undefined));
      if (staysLocal(key)) locally(() => writeLocal(key, value));
    }
  }

  // A browser may drop the write of a page that closes. So what a new save changes is noted at once, where there is room for that.
  function notePending(key, value) {
    const distance = (other) => Math.abs(storage.read(other).length - value.length);
    const base = storage.keys().map((other) => [distance(other), other]).sort(([a], [b]) => a - b)[0]?.[1];
    if (base === undefined || base === key) return;
    const note = JSON.stringify({ base, pieces: differenceFrom(storage.read(base), value) });
    if (note.length < large) locally((local) => local.setItem(pendingPrefix + key, note));
  }

  function forgetPending(key) {
    locally((local) => local.removeItem(pendingPrefix + key));
  }

  // finishPending makes the writes that an earlier page did not see to their end.
  async function finishPending() {
    for (const key of database.isOpen ? localKeys(pendingPrefix) : []) {
      const { base, pieces } = JSON.parse(localStorage.getItem(pendingPrefix + key));
      const old = storage.read(base);
      if (old !== null && storage.read(key) === null) await database.change(new Map([[key, withDifference(old, pieces)]]));
      forgetPending(key);
    }
  }

  function markDatabase() {
    if (database.values.size > 0) locally((local) => local.setItem(databaseInUse, "yes"));
  }

  function isMissingValues() {
    return !database.isOpen && Boolean(locally((local) => local.getItem(databaseInUse)));
  }

  // mayBeInUse is also true where localStorage could not have taken the mark.
  function mayBeInUse() {
    return locally((local) => {
      requireRoom(databaseInUse.length);
      return Boolean(local.getItem(databaseInUse));
    }) ?? true;
  }

  // remove only marks a value of the database. A browser puts localStorage on the disk some seconds late, and
  // a game's old save must not leave the disk before the new one has reached it.
  function remove(key) {
    locally(() => writeLocal(key, inDatabase(key) === null ? undefined : null));
    // Without a mark the database is told even of a key that it seems to lack: a tab may be moving it there just now.
    if (readLocal(key) !== null) removeFromDatabase([key]);
    tidySoon();
  }

  async function removeFromDatabase(keys) {
    if (database.isOpen && keys.length > 0) await database.remove(keys).catch(console.warn);
  }

  // localChanges returns all in localStorage that may move to the database.
  function localChanges() {
    const keys = [...localKeys(valuePrefix).filter((key) => !staysLocal(key)), ...localKeys(removedPrefix)];
    return keys.map((key) => [key, readLocal(key)]).filter(([, value]) => value !== undefined);
  }

  function unmoved() {
    return new Map(localChanges().filter(([key, value]) => value !== inDatabase(key)));
  }

  // tidySoon lets the game finish its step, in which a new save also removes the old one.
  function tidySoon() {
    if (tidyQueued || !database.isOpen) return;
    tidyQueued = true;
    queueMicrotask(() => {
      tidyQueued = false;
      tidy();
    });
  }

  // tidy moves the changes in localStorage to the database once they, with the values that they remove, are large.
  async function tidy() {
    const size = sizeOf([...unmoved()].map(([key, value]) => [key, value ?? inDatabase(key)]));
    if (size > large) {
      // What the database refuses stays where it is, but removing makes room.
      await changeDatabase(size, () => database.changeWhenAlone(unmoved)).catch(() => removeFromDatabase(localKeys(removedPrefix)));
    }
    const moved = localChanges().filter(([key, value]) => value === inDatabase(key));
    if (moved.length === 0) return;
    await sleep(handoverMillis);
    for (const [key, value] of moved) {
      if (readLocal(key) === value && inDatabase(key) === value) writeLocal(key, undefined);
    }
    // A full localStorage had no room for these before.
    markDatabase();
    for (const [key, value] of database.values) {
      if (staysLocal(key) && readLocal(key) === undefined) locally(() => writeLocal(key, value));
    }
  }

  // As store.Backend, apart from ready and isMissingValues.
  return {
    // ready waits for the database. One that never answers holds the game up for long only if it may have something to show.
    ready: () => Promise.race([opened, sleep(mayBeInUse() ? 20_000 : 2000)]),
    isMissingValues,
    keys() {
      const keys = new Set(database.values.keys());
      for (const key of localKeys(removedPrefix)) keys.delete(key);
      for (const key of localKeys(valuePrefix)) keys.add(key);
      return [...keys];
    },
    read(key) {
      const value = readLocal(key);
      return value === undefined ? inDatabase(key) : value;
    },
    remove,
    // apply calls done with null or an error. If localStorage takes the changes, that is before it returns.
    apply(changes, done) {
      if (changes.size === 1 || sizeOf(changes) <= large || !database.isOpen) {
        try {
          changeLocal(changes);
          return done(null);
        } catch (error) {
          if (!database.isOpen) return done(error);
        }
      }
      bypassLocal(changes).then(() => done(null), done);
    },
  };
})();
