// Work in the browser's own storage, which outlives the kernel and the server. keeper.py checks what is in it.

const PREFIX = "eduboard:work:", NOTES_PREFIX = "eduboard:ladder:";
// The kernel reads through all that it is sent. And so many are never removed for room, since that may not help.
const NEWEST = 100;

// The entries that can be read and have one of the keys, the newest first. An age is counted on this device's clock alone.
function storedEntries(keys = [""]) {
  return Object.keys(localStorage).filter(name => name.startsWith(PREFIX)).flatMap(name => {
    try {
      const text = localStorage.getItem(name);
      if (!keys.some(key => text.includes(key))) return [];
      const { at, ...entry } = JSON.parse(text);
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

// A full browser gives up its oldest work.
function store(name, text) {
  for (let spare; ; localStorage.removeItem(spare.pop().name)) {
    try {
      return localStorage.setItem(name, text);
    } catch (error) {
      spare ??= storedEntries().slice(NEWEST);
      if (!spare.length) throw error;
    }
  }
}

function storeEntry({ age, ...entry }, keptSeconds) {
  if (localStorage.getItem(PREFIX + entry.id) === null) {
    storedEntries().filter(old => old.age >= keptSeconds).forEach(old => localStorage.removeItem(old.name));
  }
  store(PREFIX + entry.id, JSON.stringify({ ...entry, at: Date.now() - age * 1000 }));
}
