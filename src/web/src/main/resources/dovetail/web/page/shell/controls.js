// The controls that every view uses.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sourceOf } from "./files.js";
import { classes, html } from "./html.js";
import { Icon } from "./icons.js";
import { sentence } from "./words.js";

/** A button with text, or with an icon and a `label`. When `off` it keeps the focus, which `disabled` would drop. */
export function Button({ kind, icon, label, off, onClick, children, ...more }) {
  return html`
    <button type="button" class=${classes("button", kind, label && "square")} aria-label=${label} title=${label}
        aria-disabled=${off ? "true" : undefined} onClick=${off ? undefined : onClick} ...${more}>
      ${icon && html`<${Icon} name=${icon} />`}${children}
    </button>`;
}

/** One of a few values; `options` has the name of each. */
export function Choice({ label, options, value, onChange }) {
  const group = useId();
  return html`
    <div class="choice" role="radiogroup" aria-label=${label}>
      ${Object.entries(options).map(
        ([option, name]) => html`
          <label key=${option}>
            <input type="radio" name=${group} checked=${option === String(value)} onChange=${() => onChange(option)} />
            <span>${name}</span>
          </label>`,
      )}
    </div>`;
}

export const Tick = ({ checked, onChange, disabled, children }) => html`
  <label class="tick">
    <input type="checkbox" checked=${checked} disabled=${disabled} onChange=${(event) => onChange(event.target.checked)} />
    <span>${children}</span>
  </label>`;

/** A whole number within bounds, which is taken when the user has finished typing it. */
export function NumberField({ label, value, least, most, onChange }) {
  const input = useRef();
  useLayoutEffect(() => {
    input.current.value = value;
  }, [value]);
  function change({ target }) {
    target.value = Math.min(most, Math.max(least, Math.round(target.valueAsNumber) || least));
    onChange(target.valueAsNumber);
  }
  return html`
    <label class="field">
      <span>${label}</span>
      <input ref=${input} type="number" min=${least} max=${most} onChange=${change} />
    </label>`;
}

/** Previous and next. A direction whose handler is falsy is off. */
export const Pager = ({ noun, onPrevious, onNext, children }) => html`
  <div class="pager">
    <${Button} icon="left" label="Previous ${noun}" off=${!onPrevious} onClick=${onPrevious} />
    <span role="status">${children}</span>
    <${Button} icon="right" label="Next ${noun}" off=${!onNext} onClick=${onNext} />
  </div>`;

/** A message whose `tone` is info, good, warn or bad. */
export const Notice = ({ tone = "info", title, children }) => html`
  <div class="notice ${tone}" role=${tone === "bad" ? "alert" : "status"}>
    <${Icon} name=${tone} />
    <div>${title && html`<strong>${title}</strong>`}${children}</div>
  </div>`;

const FAILURES = {
  busy: "Dovetail is busy",
  timeout: "Out of time",
  memory: "Out of memory",
  interrupt: "Stopped",
  network: "No connection",
  failure: "Something went wrong",
};

/** An error record. Trying again is offered unless the input is at fault, and then `title` heads the message. */
export const Failure = ({ error, title = "This cannot be read", onRetry, children }) => html`
  <${Notice} tone="bad" title=${FAILURES[error.cause] ?? title}>
    <p>${sentence(error.message)}</p>
    ${onRetry && error.cause in FAILURES && html`<${Button} onClick=${onRetry}>Try again<//>`}
    ${children}
  <//>`;

export const Busy = ({ onStop, children }) => html`
  <p class="busy" role="status">
    <span class="spinner"></span>${children}
    ${onStop && html`<${Button} kind="small" icon="stop" onClick=${onStop}>Stop<//>`}
  </p>`;

export const Card = ({ title, action, kind, children }) => html`
  <section class=${classes("card", kind)} aria-label=${title}>
    ${title && html`<header><h2>${title}</h2>${action}</header>`}
    ${children}
  </section>`;

export const PageHeading = ({ title, subtitle, children }) => html`
  <div class="heading">
    <div><h1>${title}</h1><p>${subtitle}</p></div>
    <div class="row">${children}</div>
  </div>`;

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element.showModal();
    return () => {
      element.close();
      opener?.focus();
    };
  }, []);
  return html`
    <dialog ref=${dialog} aria-label=${title} onCancel=${onClose}
        onPointerDown=${(event) => event.target === dialog.current && onClose()}>
      <div>
        <header><h2>${title}</h2><${Button} kind="quiet" icon="close" label="Close" onClick=${onClose} /></header>
        ${children}
      </div>
    </dialog>`;
}

export function OpenButton({ onOpen, onError }) {
  const input = useRef();
  function open({ target }) {
    if (target.files[0]) sourceOf(target.files[0]).then(onOpen, onError);
    target.value = "";
  }
  return html`
    <${Button} icon="open" onClick=${() => input.current.click()}>Open<span class="roomy"> a file</span><//>
    <input ref=${input} type="file" hidden onChange=${open} />`;
}

/** Copies what `text` returns at the click, which is null if that would be too large. */
export function CopyButton({ icon = "copy", text, children }) {
  const [said, setSaid] = useState("");
  async function copy() {
    try {
      if (text() !== null) await navigator.clipboard.writeText(text());
      setSaid(text() === null ? "Too large" : "Copied");
    } catch {
      setSaid("Cannot copy");
    }
    setTimeout(() => setSaid(""), 1500);
  }
  return html`<${Button} icon=${said === "Copied" ? "check" : icon} onClick=${copy} aria-live="polite">
    ${said || children}<//>`;
}
