// The page's frame: the header, and the view that the address names.

import { render } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { CompareView } from "./compare/compare-view.js";
import { CurlingView } from "./curling/curling-view.js";
import { PlayView } from "./play/play-view.js";
import { usePlace } from "./shell/address.js";
import { Button, Notice } from "./shell/controls.js";
import { html } from "./shell/html.js";
import { useStored } from "./shell/storage.js";
import { SolveView } from "./solve/solve-view.js";

const TABS = { solve: "Solve", play: "Play", curling: "Curling", compare: "Compare" };
const VIEWS = { solve: SolveView, draw: SolveView, play: PlayView, curling: CurlingView, compare: CompareView };

function ThemeSwitch() {
  const [chosen, setChosen] = useStored("theme", null);
  const theme = chosen ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  const other = theme === "dark" ? "light" : "dark";
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen ?? "";
  }, [chosen]);
  return html`<${Button} kind="quiet" icon=${other} label="Use the ${other} theme" onClick=${() => setChosen(other)} />`;
}

function View({ place, go }) {
  const [failure] = useErrorBoundary();
  if (failure || place.damaged) {
    return html`
      <${Notice} tone="bad" title="This cannot be shown">
        <p>The link may have been cut short or changed.</p>
        <a class="button" href="#solve?puzzle=pentominoes:6x10">Start afresh</a>
      <//>`;
  }
  return html`<${VIEWS[place.view]} place=${place} go=${go} />`;
}

function App() {
  const [place, go] = usePlace(Object.keys(VIEWS));
  const tab = place?.view === "draw" ? "solve" : place?.view;
  useEffect(() => {
    document.title = tab ? `${TABS[tab]} · Dovetail` : "Dovetail";
  }, [tab]);
  return html`
    <header class="masthead">
      <a class="brand" href="#solve"><img src="/icon.svg" alt="" width="28" height="28" />Dovetail</a>
      <nav aria-label="Parts of the page">
        ${Object.entries(TABS).map(
          ([view, name]) => html`<a href="#${view}" aria-current=${view === tab ? "page" : undefined}>${name}</a>`,
        )}
      </nav>
      <${ThemeSwitch} />
    </header>
    <main>${place && html`<${View} key=${`${tab} ${place.visit}`} place=${place} go=${go} />`}</main>`;
}

render(html`<${App} />`, document.body);
