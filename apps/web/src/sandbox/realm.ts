// A new worker for each run would cost more than most runs do. So one worker is put back as it was.

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } =
  Reflect;
const { is, isExtensible } = Object;

interface Saved {
  readonly object: object;
  readonly prototype: object | null;
  readonly isOpen: boolean;
  readonly keys: readonly PropertyKey[];
  readonly properties: readonly PropertyDescriptor[];
}

/** Those of a worker's globals that Node has too. */
const SHARED =
  /^(globalThis|Object|Function|Array|Number|Boolean|String|Symbol|BigInt|Date|Promise|RegExp|\w*(Eval|Range|Reference|Syntax|Type|URI|Aggregate|Internal)Error|Error|JSON|Math|Intl|Reflect|Proxy|(Weak)?(Map|Set)|WeakRef|Iterator|ArrayBuffer|DataView|\w+\d+(Clamped)?Array|Atomics|NaN|Infinity|undefined|eval|is(NaN|Finite)|parse(Int|Float)|(en|de)codeURI(Component)?|(un)?escape|atob|btoa|Text(En|De)coder|structuredClone|queueMicrotask|performance)$/;

/** Takes away the browser's own globals. What is given back undoes a run, and says if it could. */
export function saveRealm(roots: readonly object[]): () => boolean {
  const last = EventTarget.prototype;
  for (let at: object = globalThis; at !== last; at = getPrototypeOf(at)!) {
    for (const key of ownKeys(at)) if (!SHARED.test(String(key))) deleteProperty(at, key);
  }

  const iterators = [[], "", new Map(), new Set()].map((each) => each[Symbol.iterator]());
  const found = new Set<unknown>([globalThis, ...roots, ...iterators]);
  const saved: Saved[] = [];
  for (const object of found as Set<object>) {
    if (Object(object) !== object) continue;
    const keys = ownKeys(object);
    const properties = keys.map((key) => getOwnPropertyDescriptor(object, key)!);
    const prototype = getPrototypeOf(object);
    saved.push({ object, prototype, isOpen: isExtensible(object), keys, properties });
    found.add(prototype);
    for (const { value } of properties) found.add(value);
  }
  return () => {
    // The run may have replaced any method, so nothing here calls one.
    let isWhole = true;
    for (let index = 0; index < saved.length; index++) isWhole = restore(saved[index]!) && isWhole;
    return isWhole;
  };
}

function restore({ object, prototype, isOpen, keys, properties }: Saved): boolean {
  let isWhole = getPrototypeOf(object) === prototype && isExtensible(object) === isOpen;
  for (let index = 0; index < keys.length; index++) {
    const was = properties[index]!;
    const now = getOwnPropertyDescriptor(object, keys[index]!);
    const isSame =
      now && is(now.value, was.value) && now.get === was.get && now.writable === was.writable;
    if (!isSame) isWhole = defineProperty(object, keys[index]!, was) && isWhole;
  }
  const present = ownKeys(object);
  for (let index = 0; present.length > keys.length && index < present.length; index++) {
    let at = 0;
    while (at < keys.length && keys[at] !== present[index]) at++;
    if (at === keys.length) isWhole = deleteProperty(object, present[index]!) && isWhole;
  }
  return isWhole;
}
