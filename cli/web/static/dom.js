// Building the page. Text goes in as text; the only HTML is the server's, which it has escaped.

export const $ = (selector) => document.querySelector(selector);

export function element(tag, text = "", { data, ...properties } = {}) {
  const made = Object.assign(document.createElement(tag), { textContent: text, ...properties });
  Object.assign(made.dataset, data);
  return made;
}

const shown = new WeakMap();

// Leaves an unchanged panel alone, and otherwise keeps its open parts open and the focus in it.
export function fill(panel, html) {
  if (shown.get(panel) === html) return;
  shown.set(panel, html);
  const focused = panel.contains(document.activeElement) ? document.activeElement.textContent : null;
  const wasOpen = panel.querySelector("details")?.open;
  panel.innerHTML = html;
  if (wasOpen) panel.querySelector("details")?.setAttribute("open", "");
  const buttons = focused === null ? [] : [...panel.querySelectorAll("button:not([data-back])")];
  const next = panel.querySelector("[data-focus]") ?? buttons.find((one) => one.textContent === focused) ?? buttons[0];
  next?.focus({ preventScroll: true });
}

export function openDialog(...children) {
  $("#dialog-body").replaceChildren(...children);
  if (!$("#dialog").open) $("#dialog").showModal();
}
