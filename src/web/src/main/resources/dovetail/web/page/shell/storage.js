// What the browser keeps between visits. Where it keeps nothing, the page works all the same.

import { useState } from "preact/hooks";

export function stored(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`dovetail.${name}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function store(name, value) {
  try {
    localStorage.setItem(`dovetail.${name}`, JSON.stringify(value));
  } catch {
    // Storage is full or switched off.
  }
}

/** Like `useState`, for a value that survives a reload. */
export function useStored(name, otherwise) {
  const [value, setValue] = useState(() => stored(name, otherwise));
  const change = (next) => {
    store(name, next);
    setValue(next);
  };
  return [value, change];
}
