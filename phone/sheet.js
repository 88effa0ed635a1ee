// Sheets slide over the screen. One may open another, and closing that returns to the first.
import { text } from "../shared/text.js";
import { html, useLayoutEffect, useListener, useRef, useState } from "../shared/ui.js";
import { IconButton, Scroller } from "./parts.js";

const isInParty = ({ status, name }) => (status === "asking" ? Boolean(name) : ["seated", "shared", "waiting", "audience"].includes(status));

/**
 * A sheet stays up through other people's moves, and closes when its reader gets a task or a second look, or their status or the game's stage changes.
 * One that has a `needs(room, you)` also closes when that turns false.
 */
export function useSheets(room, you) {
  const [opened, setOpened] = useState([]);
  const opener = useRef();
  const place = [isInParty(you) || you.status, room.phase.kind === "lobby", room.phase.kind === "finale"].join();
  const hasContent = ({ View }) => !View.needs || View.needs(room, you);
  const stack = opened.filter((sheet) =>
    sheet.place === place && hasContent(sheet) && (you.host || !sheet.byHost) && (!you.task || sheet.phase === room.phase.id)
    && (sheet.hadTurn || !(you.turn && you.turn.again)));
  useLayoutEffect(() => {
    setOpened(stack);
    if (!stack.length && opener.current) opener.current.focus();
  }, [stack.length]);
  return {
    sheet: stack[stack.length - 1],
    open(View, props) {
      if (!stack.length) opener.current = document.activeElement;
      setOpened(stack.concat({ View, props, place, byHost: Boolean(you.host), phase: room.phase.id, hadTurn: Boolean(you.turn) }));
    },
    close: () => setOpened(stack.slice(0, -1)),
  };
}

/** A `tall` sheet keeps its height, for a list that others can lengthen. */
export function Sheet({ title, close, tall, children }) {
  const heading = useRef();
  useLayoutEffect(() => heading.current.focus(), []);
  useListener("keydown", (event) => event.key === "Escape" && close());
  return html`<div class="shade">
    <div class="backdrop" data-tappable onClick=${close} />
    <div class="sheet ${tall ? "tall" : ""}" role="dialog" aria-modal="true" aria-labelledby="sheet-title">
      <div class="bar">
        <h2 id="sheet-title" tabindex="-1" ref=${heading}>${title}</h2>
        <${IconButton} icon="cross" label=${text("close")} onClick=${close} />
      </div>
      <${Scroller} label=${text("details")}>${children}<//>
    </div>
  </div>`;
}
