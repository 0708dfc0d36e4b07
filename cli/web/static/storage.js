// What this tab and this device remember. Where storage is blocked, it lasts until a reload.

class Store {
  /** @param {() => Storage} storage Even asking for it can throw. */
  constructor(storage) {
    this.storage = storage;
    /** @type {Map<string, string>} */
    this.memory = new Map();
  }

  get works() {
    try {
      this.storage().setItem("works", "1");
      return true;
    } catch {
      return false;
    }
  }

  /**
   * @template V
   * @param {string} key
   * @param {V} otherwise
   * @returns {V}
   */
  get(key, otherwise) {
    try {
      return JSON.parse(this.memory.get(key) ?? this.storage().getItem(key) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  /** @type {(key: string, value: unknown) => void} */
  set(key, value) {
    const text = JSON.stringify(value ?? null);
    try {
      if (text === "null") this.storage().removeItem(key);
      else this.storage().setItem(key, text);
      this.memory.delete(key);
    } catch {
      this.memory.set(key, text);
    }
  }
}

export const thisTab = new Store(() => sessionStorage);
export const thisDevice = new Store(() => localStorage);
