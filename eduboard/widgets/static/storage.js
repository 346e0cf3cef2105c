// Work in the browser's own storage, which outlives the kernel and the server. keeper.py checks what is in it.

const PREFIX = "eduboard:work:", NOTES_PREFIX = "eduboard:ladder:";

// Every entry that can be read, the newest first. An age is counted on this device's clock alone.
function storedEntries() {
  return Object.keys(localStorage).filter(name => name.startsWith(PREFIX)).flatMap(name => {
    try {
      const { at, ...entry } = JSON.parse(localStorage.getItem(name));
      return Number.isFinite(at) && Array.isArray(entry.keys) ? [{ ...entry, name, age: (Date.now() - at) / 1000 }] : [];
    } catch {
      return [];
    }
  }).sort((one, other) => one.age - other.age);
}

// What climbers.py has noted. A browser that stores nothing has none.
function storedNotes() {
  try {
    const names = Object.keys(localStorage).filter(name => name.startsWith(NOTES_PREFIX));
    return Object.fromEntries(names.map(name => [name.slice(NOTES_PREFIX.length), localStorage.getItem(name)]));
  } catch {
    return {};
  }
}

function storeEntry({ age, ...entry }, limits) {
  if (localStorage.getItem(PREFIX + entry.id) === null) {
    storedEntries().filter((old, place) => place >= limits.entries - 1 || old.age >= ("place" in old ? limits.shelved : limits.seconds))
      .forEach(old => localStorage.removeItem(old.name));
  }
  localStorage.setItem(PREFIX + entry.id, JSON.stringify({ ...entry, at: Date.now() - age * 1000 }));
}
